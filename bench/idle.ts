import { setTimeout as sleep } from "node:timers/promises";
import type { Answer } from "../src/sandbox/discord/answer.ts";
import type { Group } from "../tests/random/groups.ts";
import type { Moves } from "../tests/random/moves.ts";
import { randomPlayer } from "../tests/random/player.ts";
import { SMALL } from "./campaigns.ts";
import { type Arena, type Contender, note } from "./contenders.ts";
import { playerAt, type Turn, turnsOf } from "./play.ts";

export const ROUND_TRIP_MS = 60;

const SERVERS = 6;
/** So that a bot is not timed while it is still loading and compiling its commonest code. */
const WARM_UP = 250;
/** How many untimed moves one bot makes before it lets another have the machine. */
const MOVES_AT_A_GO = 40;

export interface Wait {
  readonly name: string;
  readonly answer: Answer;
  /** Whether the answer came by a connection that was open already. */
  readonly warm: boolean;
}

interface Plan {
  readonly bots: number;
  readonly idleMs: number;
  readonly speed?: number;
  readonly weights: Record<string, number>;
  /** What the first few bots each play before their random moves, on a server that has no campaign. */
  readonly scripts?: readonly ((group: Group) => Moves)[];
  /** Whether a move of this kind is the next to time. */
  claims(name: string): boolean;
  timed(wait: Wait): void;
  goesOn(): boolean;
}

/** Gives a function that runs jobs one after another. */
function oneAtATime() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(job: () => Promise<T>): Promise<T> => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}

/**
 * Times moves that each come after the whole bot has lain idle, with Discord at a distance, and gives the bare bot's
 * waits. Idling takes long, so several bots do it at once, but only one at a time does anything else. The random
 * play between timed moves is not slowed by the distance.
 */
export async function afterIdling(arena: Arena, plan: Plan): Promise<Wait[]> {
  const { idleMs, speed, weights } = plan;
  const alone = oneAtATime();
  let timing = false;
  const conditions = { speed, roundTrip: () => (timing ? ROUND_TRIP_MS : 0) };

  async function time({ discord }: Contender, { name, send }: Turn): Promise<Wait> {
    await sleep(idleMs);
    return alone(async () => {
      const opened = discord.connectionsOpened;
      timing = true;
      const answer = await send();
      timing = false;
      return { name, answer, warm: discord.connectionsOpened === opened };
    });
  }

  async function seek(nextTurn: () => Turn): Promise<Turn | undefined> {
    for (let left = MOVES_AT_A_GO; left > 0 && plan.goesOn(); left--) {
      const turn = nextTurn();
      if (plan.claims(turn.name)) return turn;
      await turn.send();
    }
  }

  const bare = await arena.bare(conditions);
  for (let move = 0; move < WARM_UP; move++) await note(bare);
  const players: { bot: Contender; nextTurn(): Turn }[] = [];
  while (players.length < plan.bots) {
    const bot = await arena.bot({ size: SMALL, servers: SERVERS, connected: SERVERS + 1 }, conditions);
    const [groups, empty] = [bot.groups.slice(0, SERVERS), bot.groups[SERVERS]];
    const warmUp = playerAt(groups, { seed: arena.seed + players.length, weights });
    for (let move = 0; move < WARM_UP; move++) await warmUp().send();
    const script = plan.scripts?.[players.length];
    const habits = { seed: arena.seed + plan.bots + players.length, weights };
    function* moves() {
      if (script) yield* script(empty);
      return yield* randomPlayer(groups, habits);
    }
    players.push({ bot, nextTurn: turnsOf(moves()) });
  }

  const bareWaits: Wait[] = [];
  async function playBare(): Promise<void> {
    while (plan.goesOn()) bareWaits.push(await time(bare, { name: "/note", send: () => note(bare) }));
  }
  async function play({ bot, nextTurn }: (typeof players)[number]): Promise<void> {
    while (plan.goesOn()) {
      const turn = await alone(() => seek(nextTurn));
      if (turn) plan.timed(await time(bot, turn));
    }
  }
  await Promise.all([playBare(), ...players.map(play)]);
  return bareWaits;
}
