import type { Actor } from "../../src/sandbox/discord/actor.ts";
import { LARGE, TENTH } from "../campaigns.ts";
import type { Arena } from "../contenders.ts";
import { atMost, type Figure, median, ms } from "../figures.ts";
import { resultOf } from "../play.ts";

const TRIES = 3;

/** Each gives the milliseconds that it took, from the command to its result. */
const JOBS: Record<string, (gm: Actor, tenths: number, attempt: number) => Promise<number>> = {
  Export: async (gm) => (await resultOf(gm.command("campaign export"))).msToResult,

  Chronicle: async (gm) => (await resultOf(gm.press(await gm.command("chronicle"), "Download"))).msToResult,

  async Import(gm, tenths, attempt) {
    const rows = Array.from({ length: 8 * tenths }, (_, row) => `Hireling ${row},3,${attempt},${attempt}`);
    const file = { name: "party.csv", data: ["Name,Level,Gold,Survival", ...rows].join("\n") };
    const preview = await resultOf(gm.command("character import", { file }));
    return preview.msToResult + (await resultOf(gm.press(preview, "Import"))).msToResult;
  },

  async Restore(gm) {
    const [{ name, bytes }] = (await gm.command("campaign export")).message.files;
    const preview = await resultOf(gm.command("campaign restore", { file: { name, data: bytes } }));
    return preview.msToResult + (await resultOf(gm.press(preview, /^Replace/))).msToResult;
  },
};

export async function files(arena: Arena): Promise<Figure[]> {
  const [tenth] = (await arena.bot({ size: TENTH, servers: 1 })).groups;
  const [large] = (await arena.bot({ size: LARGE, servers: 4 })).groups;
  const figures = [];
  for (const [name, job] of Object.entries(JOBS)) {
    const [lesser, greater] = [[], []];
    for (let attempt = 0; attempt < TRIES; attempt++) {
      lesser.push(await job(tenth.gm, 1, attempt));
      greater.push(await job(large.gm, 10, attempt));
    }
    const [one, ten] = [median(lesser), median(greater)];
    figures.push(atMost(`${name} at ten times the size`, ten / one, 12, `${ms(ten)} against ${ms(one)}`));
  }
  return figures;
}
