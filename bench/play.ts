import type { Answer } from "../src/sandbox/discord/answer.ts";
import type { Group } from "../tests/random/groups.ts";
import { type Habits, randomPlayer } from "../tests/random/player.ts";

/** Downloads, forecasts and charts: all that may defer. */
export const SLOW_WORK = [
  "/campaign export",
  "/campaign restore",
  "/campaign table",
  "/character import",
  "/village forecast",
  "v-forecast",
  "delete-export",
  "chronicle-file",
];

/** These wear a party down, if they are used often. */
export const DEPARTURES = ["/campaign gm", "/character retire", "privacy-erase"];

/** After any of these, another campaign is being played. */
export const ENDINGS = ["/campaign new", "restore", "delete-ask"];

export const never = (names: readonly string[]): Record<string, number> =>
  Object.fromEntries(names.map((name) => [name, 0]));

/** A refusal is words outside an embed: in a new private message or, after a defer, alone. */
export function succeeded({ choices, message, type }: Answer): boolean {
  if (choices) return choices.length > 0;
  return !message?.content || (message.embeds.length > 0 && !(message.private && type === "reply"));
}

/** Gives a function that makes the random player's next move. */
export function playerAt(groups: readonly Group[], habits: Habits) {
  const moves = randomPlayer(groups, habits);
  let answer: Answer;
  return async () => {
    const move = moves.next(answer).value;
    if (move.name === "/village start") {
      // Without a bonus the planner would spend a second on odds at every look, and they are timed by themselves.
      await move.actor.command("campaign settings", { planner: "bonus" in move.given });
    }
    answer = await move.send();
    return { name: move.name, answer };
  };
}

/** For a scripted step, where a refusal would be timed in place of the real thing. */
export async function resultOf(answering: Promise<Answer>): Promise<Answer> {
  const answer = await answering;
  if (!succeeded(answer)) throw new Error(`The bot refused: ${answer.text}`);
  return answer;
}
