import { gunzipSync, gzipSync } from "node:zlib";
import { LIMITS } from "../../src/domain/limits.ts";
import { SMALL } from "../campaigns.ts";
import type { Arena } from "../contenders.ts";
import { type Figure, whole, within } from "../figures.ts";
import { resultOf } from "../play.ts";

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** As many copies of a list as fit, each item made over by `anew`. */
function filling(room: number, list: readonly object[], anew: (item, mark: string) => object): object[] {
  const copy = (turn: number) =>
    list.map((item, place) => anew(item, `${turn * list.length + place}`.padStart(14, "z")));
  return Array.from({ length: Math.floor(room / bytesOf(copy(0))) }, (_, turn) => copy(turn)).flat();
}

/** Each fills the room that is left in a played campaign's export. */
const LARGEST = {
  history: (archive, room: number) => ({
    ...archive,
    journal: filling(room, archive.journal, (entry, summary) => ({ ...entry, summary })),
  }),

  "finished seasons"(archive, room: number) {
    const { procedures } = archive.rows;
    const finished = procedures.filter(({ open, game }) => !open && game === "steading");
    const more = filling(room, finished, (row, id) => ({ ...row, id }));
    return { ...archive, rows: { ...archive.rows, procedures: [...procedures, ...more] } };
  },
};

/** Restores exports of the largest size that is allowed, each on a fresh bot. */
export async function restores(arena: Arena): Promise<Figure[]> {
  const figures = [];
  for (const [name, fill] of Object.entries(LARGEST)) {
    const bot = await arena.bot({ size: { ...SMALL, years: 3 }, servers: 1 });
    const [{ gm }] = bot.groups;
    const json = gunzipSync((await resultOf(gm.command("campaign export"))).message.files[0].bytes);
    const largest = Buffer.from(JSON.stringify(fill(JSON.parse(json.toString()), LIMITS.unpackedBytes - json.length)));
    const file = { name: "campaign.json.gz", data: gzipSync(largest) };
    const preview = await resultOf(gm.command("campaign restore", { file }));
    const time = preview.msToResult + (await resultOf(gm.press(preview, /^Replace/))).msToResult;
    const detail = `the process peaks at ${whole(bot.resources().memory)} MB`;
    figures.push(within(`Restoring ${whole(largest.length / 2 ** 20)} MB of ${name}`, time, 30_000, detail));
    await arena.clear();
  }
  return figures;
}
