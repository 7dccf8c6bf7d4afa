import { requireOpen } from "../../domain/winter-turn/spring.ts";
import { latestWinter } from "../../domain/winter-turn/winters.ts";
import { control, word } from "../../views/control.ts";
import type { Message } from "../../views/message.ts";
import { confirmEnd, endingMessage } from "../../views/winter-turn/winter.ts";
import { type Handler, on } from "../framework/command.ts";
import { postPrivately } from "../framework/reply.ts";
import { timeLimit } from "../framework/time-limit.ts";

const goOn = control("winter-go-on", word);

export const winterLimit = timeLimit({
  game: "winter-turn",
  noun: "winter",
  underWay(draft) {
    const winter = latestWinter(draft);
    return winter?.open
      ? { id: winter.id, what: `Winter ${winter.number}`, on: { kind: "winter", id: winter.id } }
      : undefined;
  },
  goingOn: (id) => ({
    advice: "The GM can wait, take a turn for someone with /winterturn, or bring spring.",
    button: { id: goOn(id), label: "Go on to spring…", tone: "primary" },
  }),
});

/** The GM first sees whom spring would cut short. */
export const goOnHandler: Handler = on(goOn, (ctx, id) => {
  ctx.requireGm("end the winter");
  const winter = requireOpen(ctx.draft.need("winters", id));
  const allFinished: Message = {
    game: "winter-turn",
    title: `Everyone has finished winter ${winter.number}`,
    rows: [[{ id: confirmEnd(id), label: "End the winter", tone: "primary" }]],
  };
  return postPrivately(endingMessage(ctx.view, winter, 0) ?? allFinished);
});
