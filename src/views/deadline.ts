import type { GameId } from "../domain/rows/campaign.ts";
import { md, moment, small, type Text } from "./markup.ts";
import type { Button, Message, TimeLeft, View } from "./message.ts";
import { nudgeButton, type Wait, waitLines } from "./waits.ts";

/** How the GM goes on without those who are late. */
export interface GoingOn {
  readonly advice: string;
  readonly button: Button;
}

/** Nothing, where no deadline is set. */
export function deadlineLines(left: TimeLeft | undefined): Text[] {
  if (!left) return [];
  if (left.passed || left.paused) return [small("⏰ The deadline has passed.")];
  return [small(md`⏰ Due ${moment(left.dueAt, "R")}`)];
}

export function deadlineSetMessage(view: View, game: GameId, title: string, isSet: boolean): Message {
  const left = view.clockOf(game);
  const rule =
    "With a quarter of the time left, I remind whoever is awaited. When it runs out, I tell the GM who is late. " +
    "I never choose for anyone.";
  const due = left && !left.passed ? [md`The one under way is due on ${moment(left.dueAt, "f")}.`] : [];
  return { game, title, body: isSet ? [rule, ...due] : ["Play waits for as long as it takes."] };
}

/** Who is late. Without that, play has gone on since. */
export function overdueMessage(
  view: View,
  game: GameId,
  late: { what: string; waits: readonly Wait[]; goingOn: GoingOn } | undefined,
): Message {
  if (!late) return { game, title: "A deadline passed", body: ["Play has gone on since."], final: true };
  const { what, waits, goingOn } = late;
  const isAnyoneLate = waits.some(({ who }) => who !== "gm");
  return {
    game,
    title: `${what}: the deadline has passed`,
    body: [
      isAnyoneLate ? "Still waiting on:" : "No player is late.",
      ...waitLines(view, waits),
      small(`Nothing has been chosen for anyone. ${goingOn.advice}`),
    ],
    rows: [[goingOn.button, ...(waits.some(({ who }) => typeof who === "object") ? [nudgeButton(game)] : [])]],
  };
}
