import type { Answer } from "../src/sandbox/discord/answer.ts";
import type { Group } from "../tests/random/groups.ts";
import { commandMove, type Move } from "../tests/random/moves.ts";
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

/** The random player's runs of play that fill a party or a sheet to its limits. */
export const EPISODES = "episode";

export const never = (names: readonly string[]): Record<string, number> =>
  Object.fromEntries(names.map((name) => [name, 0]));

/** A refusal is words outside an embed: in a new private message or, after a defer, alone. */
export function succeeded({ choices, message, type }: Answer): boolean {
  if (choices) return choices.length > 0;
  return !message?.content || (message.embeds.length > 0 && !(message.private && type === "reply"));
}

const showsAnEnding = ({ message }: Answer) => message?.embeds[0]?.footer?.text.includes("/village start");

/** A challenge with no bonus yet has the planner work out odds at every look, and those are timed by themselves. */
async function send(move: Move): Promise<Answer> {
  if (move.name === "/campaign settings") delete move.given.planner;
  if (move.name === "/village start") await move.actor.command("campaign settings", { planner: "bonus" in move.given });
  return move.send();
}

/**
 * Gives a function that makes the random player's next move. Unless there are episodes, the GM follows each village
 * challenge with another, since every look at one that has ended draws its chart.
 */
export function playerAt(groups: readonly Group[], habits: Habits) {
  const moves = randomPlayer(groups, habits);
  let told: Answer;
  let restart: Move | undefined;
  let restarts = 0;
  return async () => {
    const move = restart ?? moves.next(told).value;
    const answer = await send(move);
    if (!restart) told = answer;
    restart = undefined;
    if (habits.weights[EPISODES] === 0 && showsAnEnding(answer)) {
      const { gm } = groups.find(({ gm }) => gm.guild === move.actor.guild);
      restart = commandMove(gm, "village start", ++restarts % 4 === 0 ? {} : { bonus: 12 });
    }
    return { name: move.name, answer };
  };
}

/** For a scripted step, where a refusal would be timed in place of the real thing. */
export async function resultOf(answering: Promise<Answer>): Promise<Answer> {
  const answer = await answering;
  if (!succeeded(answer)) throw new Error(`The bot refused: ${answer.text}`);
  return answer;
}
