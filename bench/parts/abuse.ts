import { gunzipSync, gzipSync } from "node:zlib";
import type { Actor } from "../../src/sandbox/discord/actor.ts";
import type { Answer } from "../../src/sandbox/discord/answer.ts";
import { OVERSIZE } from "../../tests/files/oversize.ts";
import type { Group } from "../../tests/random/groups.ts";
import { TENTH } from "../campaigns.ts";
import type { Arena } from "../contenders.ts";
import { atMost, type Figure, median, ms, printTable, whole, within } from "../figures.ts";
import { resultOf, succeeded } from "../play.ts";

const WARM_UP = 6;
const USUAL_TRIES = 7;
const MOST_MEGABYTES = 700;

/** Gives Discord's answer if it is one that the bot must refuse. */
type Abuse = () => Promise<Answer | undefined>;

const exportOf = (gm: Actor) => resultOf(gm.command("campaign export"));

/** A server's own export, with another journal. */
async function exportWith(gm: Actor, journalFrom: (entry: object) => object[]) {
  const [{ name, bytes }] = (await exportOf(gm)).message.files;
  const archive = JSON.parse(gunzipSync(bytes).toString());
  return { name, data: gzipSync(JSON.stringify({ ...archive, journal: journalFrom(archive.journal[0]) })) };
}

function importing(name: string, [make]: (typeof OVERSIZE)[keyof typeof OVERSIZE]) {
  return async ({ gm }: Group): Promise<Abuse> => {
    const file = { name, data: Buffer.from(await make()) };
    return () => gm.command("character import", { file });
  };
}

function restoring(journalFrom: (entry: object) => object[]) {
  return async ({ gm }: Group): Promise<Abuse> => {
    const file = await exportWith(gm, journalFrom);
    return () => gm.command("campaign restore", { file });
  };
}

/** Each makes its files first, so that only the bot's work is timed. */
const ABUSES: Record<string, (group: Group) => Promise<Abuse>> = {
  async "36 boards during a gathering"({ gm, players: [player] }) {
    await resultOf(gm.command("village end"));
    return async () => {
      const start = await resultOf(gm.command("village start"));
      await Promise.all(Array.from({ length: 36 }, () => player.command("village board")));
      if (!start.text.includes("Chance of winning")) await start.next();
    };
  },
  "A 9 MB CSV of commas": importing("party.csv", OVERSIZE["a heading with 9 MB of commas"]),
  "A 9.9 MB actor of empty items": importing("actor.json", OVERSIZE["an actor with 9.9 MB of empty items"]),
  "An export of 2 million empty entries": restoring(() => Array(2_000_000).fill({})),
  "An entry of 1.5 million lines": restoring((entry) => [{ ...entry, story: Array(1_500_000).fill(entry.story[0]) }]),
  async "Five restores that unzip to 58 MB"({ gm }) {
    const file = await exportWith(gm, (entry) => Array(5800).fill({ ...entry, summary: "x".repeat(9700) }));
    return async () => {
      for (let count = 0; count < 5; count++) {
        await resultOf(gm.press(await resultOf(gm.command("campaign restore", { file })), /^Replace/));
      }
    };
  },
};

/** Times one server's exports, one after another: first by themselves, and then for as long as another's abuse lasts. */
async function measure(arena: Arena, name: string) {
  const bot = await arena.bot({ size: TENTH, servers: 2 });
  const [abusers, { gm }] = bot.groups;
  const timeExport = async () => (await exportOf(gm)).msToResult;
  const abuse = await ABUSES[name](abusers);
  const before: number[] = [];
  while (before.length < WARM_UP + USUAL_TRIES) before.push(await timeExport());

  let over = false;
  const abusing = abuse().finally(() => {
    over = true;
  });
  const during: number[] = [];
  while (!over) during.push(await timeExport());
  const refusal = await abusing;
  if (refusal && succeeded(refusal)) throw new Error(`${name} was not refused`);

  const usual = median(before.slice(WARM_UP));
  const used = bot.resources();
  await arena.clear();
  return { name, usual, during, slowed: median(during) / usual, refusedIn: refusal?.msToResult ?? 0, ...used };
}

/** What one server's worst behaviour costs another. Each abuse has a fresh bot. */
export async function abuse(arena: Arena): Promise<Figure[]> {
  const results = [];
  for (const name of Object.keys(ABUSES)) results.push(await measure(arena, name));
  printTable(
    ["Abuse", "Usual export", "Median during", "Slowest during", "Refused in", "Peak memory", "Database"],
    results.map(({ name, usual, during, refusedIn, memory, disk }) => [
      name,
      ms(usual),
      `${ms(median(during))} of ${during.length}`,
      ms(Math.max(...during)),
      refusedIn ? ms(refusedIn) : "",
      `${whole(memory)} MB`,
      `${whole(disk)} MB`,
    ]),
  );
  const [slowest, latest, largest] = ["slowed", "refusedIn", "memory"].map((key) =>
    results.reduce((worst, each) => (each[key] > worst[key] ? each : worst)),
  );
  return [
    atMost("Another server's median export, under the worst abuse", slowest.slowed, 2, slowest.name),
    within("Slowest refusal of a bad upload", latest.refusedIn, 5000, latest.name),
    {
      measure: "Peak memory under the worst abuse",
      result: `${whole(largest.memory)} MB`,
      target: `under ${MOST_MEGABYTES} MB`,
      met: largest.memory < MOST_MEGABYTES,
      detail: largest.name,
    },
  ];
}
