import { actor } from "../../tests/files/actors.ts";
import { beyond, modifier } from "../../tests/files/beyond-character.ts";
import { OVERSIZE } from "../../tests/files/oversize.ts";
import { readCharacters, readTable, workbook } from "../../tests/files/reading.ts";
import { atMost, type Figure, median, ms, whole, within } from "../figures.ts";

const TRIES = 15;
const PROSE = "A stand of pale birches hides a spring that never freezes, and something has been drinking there. ";

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

const party = (scale: number) => [
  ["Name", "Player", "Level", "Gold", "Persuasion", "Con save", "Survival"],
  ...times(6 * scale, (row) => [`Frédéric ${row}`, "Ana", 3, "3 pp 5 gp", 2, -1, 4]),
];
const table = (scale: number) => [["Roll", "Result"], ...times(100 * scale, (row) => [row + 1, PROSE])];
const separated = (rows: unknown[][], between: string) => rows.map((cells) => cells.join(between)).join("\n");
const gear = { description: { value: PROSE.repeat(30) }, equipped: true };

/** Each reader, and its file at some multiple of the usual size. */
const READERS = {
  "A party's CSV": [readCharacters, (scale) => separated(party(scale), ",")],
  "A party's .xlsx": [readCharacters, (scale) => workbook({ Party: party(scale) })],
  "A Foundry actor": [
    readCharacters,
    (scale) => actor({ items: times(60 * scale, () => ({ type: "loot", system: gear })) }),
  ],
  "A D&D Beyond character": [
    readCharacters,
    (scale) =>
      beyond({
        modifiers: { feat: times(40 * scale, () => modifier("proficiency", "stealth")) },
        inventory: times(40 * scale, (id) => ({ definition: { id, ...gear } })),
      }),
  ],
  "A table's TSV": [readTable, (scale) => separated(table(scale), "\t")],
  "A table's .xlsx": [readTable, (scale) => workbook({ Table: table(scale) })],
  "A table in Markdown": [readTable, (scale) => separated(table(scale).toSpliced(1, 0, ["---", "---"]), " | ")],
  "A table in plain text": [readTable, (scale) => separated(table(scale).slice(1), ". ")],
  "A Foundry RollTable": [
    readTable,
    (scale) =>
      JSON.stringify({
        results: times(100 * scale, (row) => ({ range: [row + 1, row + 1], description: `<p>${PROSE}</p>` })),
      }),
  ],
};

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The readers alone, from bytes to what they mean. */
export async function readers(): Promise<Figure[]> {
  const figures = [];
  for (const [name, [read, make]] of Object.entries(READERS)) {
    const files = [Buffer.from(await make(1)), Buffer.from(await make(10))];
    const taken = [[], []];
    for (let attempt = 0; attempt < TRIES; attempt++) {
      for (const [size, file] of files.entries()) taken[size].push(await timed(() => read(file)));
    }
    const [one, ten] = taken.map(median);
    figures.push(
      atMost(
        `${name} at ten times the size`,
        ten / one,
        12,
        `${ms(ten)} against ${ms(one)} for ${whole(files[0].length)} bytes`,
      ),
    );
  }

  for (const [name, [make, cause]] of Object.entries(OVERSIZE)) {
    const file = Buffer.from(await make());
    let refusal = "";
    const time = await timed(() => readCharacters(file).catch(({ message }) => (refusal = message)));
    if (!refusal.includes(cause)) throw new Error(`${name} was not refused for its size: ${refusal}`);
    figures.push(within(`Refusing ${name}`, time, 5000, "one try"));
  }
  return figures;
}
