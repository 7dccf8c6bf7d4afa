import { actionsOf } from "../src/commands/framework/command.ts";
import { COMMANDS, HANDLERS } from "../src/commands/index.ts";
import type { Answer } from "../src/sandbox/discord/answer.ts";
import type { Group } from "../tests/random/groups.ts";
import type { Moves } from "../tests/random/moves.ts";
import { type Habits, randomPlayer } from "../tests/random/player.ts";

/** Every command, autocomplete and control, under the name that the random player gives it. */
export const REGISTERED: readonly string[] = [
  ...COMMANDS.flatMap(actionsOf).flatMap(([path, { options }]) => [
    `/${path}`,
    ...Object.entries(options).flatMap(([name, { suggest }]) => (suggest ? [`/${path}:${name}`] : [])),
  ]),
  ...HANDLERS.map(({ key }) => key),
];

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
export function succeeded({ choices, message, type, deferred }: Answer): boolean {
  if (choices) return choices.length > 0;
  return !message?.content || type === "update" || (!message.private && (message.embeds.length > 0 || !deferred));
}

/** One interaction, which is sent before the next is asked for. */
export interface Turn {
  readonly name: string;
  send(): Promise<Answer>;
}

/** Gives a function that chooses the next of some endless moves. */
export function turnsOf(moves: Moves<never>): () => Turn {
  let told: Answer;
  return () => {
    const move = moves.next(told).value;
    async function send(): Promise<Answer> {
      told = await move.send();
      return told;
    }
    return { name: move.name, send };
  };
}

export const playerAt = (groups: readonly Group[], habits: Habits) => turnsOf(randomPlayer(groups, habits));

/** For a scripted step, where a refusal would be timed in place of the real thing. */
export async function resultOf(answering: Promise<Answer>): Promise<Answer> {
  const answer = await answering;
  if (!succeeded(answer)) throw new Error(`The bot refused: ${answer.text}`);
  return answer;
}
