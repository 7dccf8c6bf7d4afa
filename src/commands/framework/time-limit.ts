import type { Draft } from "../../domain/engine/draft.ts";
import { Refusal } from "../../domain/refusal.ts";
import { DEADLINE_HOURS, type GameId } from "../../domain/rows/campaign.ts";
import { counted } from "../../domain/words.ts";
import { deadlineSetMessage, type GoingOn, overdueMessage } from "../../views/deadline.ts";
import { usersFor, waitsOf } from "./calls.ts";
import { type Action, action } from "./command.ts";
import type { Context } from "./context.ts";
import type { Deadline, Draw, Timed } from "./game.ts";
import { integer, required } from "./options.ts";
import { post } from "./reply.ts";

interface Spec {
  readonly game: GameId;
  /** What each deadline is for: `winter`. */
  readonly noun: string;
  underWay(draft: Draft): Omit<Timed, "hours"> | undefined;
  goingOn(id: string): GoingOn;
}

/** What the game declares of it: its deadline, its kind of live thing and the GM's command. */
interface TimeLimit {
  readonly deadline: Deadline;
  readonly live: Readonly<Record<string, Draw>>;
  readonly action: Action;
}

/** A deadline that the GM may set, and that chooses nothing for anyone: the GM is told who is late, and how to go on. */
export function timeLimit({ game, noun, underWay, goingOn }: Spec): TimeLimit {
  const kind = `${game}-overdue`;
  const limitIn = (draft: Draft) => draft.all("timeLimits", { game })[0];

  function running(draft: Draft): Timed | undefined {
    const limit = limitIn(draft);
    const subject = limit && underWay(draft);
    return subject && { ...subject, hours: limit.hours };
  }

  function overdue(ctx: Context, id: string) {
    const timed = running(ctx.draft);
    const isLate = timed?.id === id && ctx.view.clockOf(game)?.passed;
    const late = isLate ? { what: timed.what, waits: waitsOf(ctx, game), goingOn: goingOn(id) } : undefined;
    return { message: { ...overdueMessage(ctx.view, game, late), live: { kind, id } } };
  }

  function expire(ctx: Context) {
    const { message } = overdue(ctx, running(ctx.draft)?.id ?? "");
    return { ...post(message), notice: { text: "Time is up. It is for the GM to go on.", ping: usersFor(ctx, "gm") } };
  }

  const set = action({
    description: `Give each ${noun} a time limit: one reminder, then you are told who is late`,
    gmOnly: "set a deadline",
    options: { hours: required(integer(`Hours for each ${noun}, or 0 for no limit`, { ...DEADLINE_HOURS, min: 0 })) },
    run(ctx, { hours }) {
      const { draft, request } = ctx;
      if (hours && request.cannotPost) throw new Refusal(request.cannotPost);
      const limit = limitIn(draft);
      if (limit && hours) limit.hours = hours;
      else if (limit) draft.remove("timeLimits", limit);
      else if (hours) draft.add("timeLimits", { game, hours });
      const summary = hours ? `Each ${noun} has ${counted(hours, "hour")}` : `A ${noun} has no deadline`;
      draft.change(summary);
      return post(deadlineSetMessage(ctx.view, game, summary, hours > 0));
    },
  });

  return { deadline: { running, expire }, live: { [kind]: overdue }, action: set };
}
