import { setTimeout as sleep } from "node:timers/promises";
import { LARGE } from "../campaigns.ts";
import type { Arena } from "../contenders.ts";
import { type Figure, median, ms, percentile, whole, within } from "../figures.ts";
import { resultOf } from "../play.ts";

const VOTES = 1000;
const PAUSE_MS = 4;
const JOBS = ["Food", "Warmth", "Health"];

/** One large table votes while two others ask for forecast after forecast and a fourth for export after export. */
export async function votes(arena: Arena): Promise<Figure[]> {
  const { groups } = await arena.bot({ size: LARGE, servers: 4 });
  const [{ gm, players }, ...elsewhere] = groups;
  const voters = players.slice(0, LARGE.characters);
  const board = await gm.command("village board");
  const times: number[] = [];

  async function vote(): Promise<void> {
    for (let count = 0; count < VOTES; count++) {
      const job = JOBS[Math.floor(count / voters.length) % JOBS.length];
      times.push((await resultOf(voters[count % voters.length].press(board, job))).ms);
      await sleep(PAUSE_MS);
    }
  }

  let voting = true;
  const chores = ["village forecast", "village forecast", "campaign export"].map(async (command, place) => {
    let done = 0;
    for (; voting; done++) await resultOf(elsewhere[place].gm.command(command));
    return done;
  });
  await vote().finally(() => {
    voting = false;
  });
  const [first, second, exports] = await Promise.all(chores);
  const detail = `median ${ms(median(times))}; ${whole(VOTES)} votes beside ${first + second} forecasts, ${exports} exports`;
  return [within("p99 of votes during forecasts and exports", percentile(times, 0.99), 50, detail)];
}
