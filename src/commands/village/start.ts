import { FLAT_BONUSES } from "../../domain/rows/village.ts";
import { latestChallenge, openChallenge } from "../../domain/village/challenge.ts";
import { abandon, beginIfReady, startChallenge } from "../../domain/village/play.ts";
import { pressBegin } from "../../views/village/controls.ts";
import { action, type Handler, on } from "../framework/command.ts";
import { flag, integer } from "../framework/options.ts";
import { outdated, showBoard, showWholeBoard } from "./board.ts";

export const start = action({
  description: "Start the twelve-week Winter Village challenge, with the odds shown first",
  gmOnly: "start a village challenge",
  options: {
    morale: flag("Play the harder game: keep up Morale too, for an extra reward"),
    bonus: integer("A flat bonus on every check; 0 is as written. Leave it out to see the odds", FLAT_BONUSES),
  },
  run(ctx, terms) {
    ctx.file({ summary: "The village challenge is started" });
    startChallenge(ctx.draft, terms);
    return showWholeBoard(ctx);
  },
});

export const end = action({
  description: "Call off the village challenge, neither won nor lost",
  gmOnly: "end a village challenge",
  run(ctx) {
    abandon(ctx.draft, openChallenge(ctx.draft));
    return showBoard(ctx);
  },
});

export const startHandlers: Handler[] = [
  on(pressBegin, (ctx, challengeId, bonus) => {
    ctx.requireGm("begin the challenge");
    const challenge = latestChallenge(ctx.draft);
    if (challenge?.id !== challengeId || challenge.state !== "gathering") {
      return outdated(ctx, "That challenge is no longer waiting to begin.");
    }
    ctx.file({ summary: "The village challenge begins" });
    challenge.bonus = bonus;
    beginIfReady(ctx.draft, challenge);
    return showBoard(ctx);
  }),
];
