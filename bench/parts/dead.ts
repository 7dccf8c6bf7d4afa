import { setTimeout as sleep } from "node:timers/promises";
import type { Answer } from "../../src/sandbox/discord/answer.ts";
import { SMALL } from "../campaigns.ts";
import { type Arena, type Contender, note } from "../contenders.ts";
import { type Figure, ms, within } from "../figures.ts";
import { ROUND_TRIP_MS } from "../idle.ts";

const TRIES = 3;
const CONDITIONS = { roundTrip: () => ROUND_TRIP_MS, answerWithin: 3000 };

/** Acts once, so that a connection is open, kills it, and acts again. Gives the wait, if any answer comes. */
async function overDeadConnection({ discord, groups }: Contender, death: string, act: () => Promise<Answer>) {
  const { channel } = groups[0].gm;
  await act();
  await sleep(2 * ROUND_TRIP_MS);
  const before = channel.messages.length;
  discord.faults.killConnections(death);
  const answer = await act().catch(() => undefined);
  await sleep(2 * ROUND_TRIP_MS);
  if (channel.messages.length > before + 1) throw new Error("An answer was posted twice");
  return answer?.ms ?? Number.POSITIVE_INFINITY;
}

export async function dead(arena: Arena): Promise<Figure[]> {
  const bot = await arena.bot({ size: SMALL, servers: 1 }, CONDITIONS);
  const earn = () => bot.groups[0].players[0].command("character gold", { amount: 1 });
  const figures = [];
  for (const death of ["forgotten", "closed"]) {
    const waits = [];
    for (let count = 0; count < TRIES; count++) waits.push(await overDeadConnection(bot, death, earn));
    const bare = await arena.bare(CONDITIONS);
    const bareWait = await overDeadConnection(bare, death, () => note(bare));
    const detail = `the worst of ${TRIES}; the bare bot: ${Number.isFinite(bareWait) ? ms(bareWait) : "no answer"}`;
    figures.push(within(`Wait over a ${death} connection`, Math.max(...waits), 1500, detail));
  }
  return figures;
}
