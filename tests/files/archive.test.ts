import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/domain/rows/campaign.ts";
import { KINDS } from "../../src/domain/rows/index.ts";
import { readArchive } from "../../src/files/archive/read.ts";
import { writeArchive } from "../../src/files/archive/write.ts";

const rows = { ...Object.fromEntries(KINDS.map((kind) => [kind, []])), settings: [DEFAULT_SETTINGS] };
const history = Array.from({ length: 2000 }, (_, at) => {
  const summary = `é${createHash("sha256").update(`${at}`).digest("hex")}`;
  return {
    at,
    memberId: null,
    game: "campaign",
    year: 1,
    characterId: null,
    summary,
    secret: false,
    story: [],
    rolled: [],
  };
});
const write = (room, journal = history) =>
  writeArchive(
    {
      name: "Stonetop",
      exportedAt: 0,
      members: [],
      rowsOf: (kind) => rows[kind],
      entries: journal.length,
      newestFirst: journal.toReversed(),
    },
    { packed: 2 ** 30, unpacked: 2 ** 30, ...room },
  );

test.each([
  ["zipped", { packed: 20_000 }, (bytes) => bytes.length],
  ["unzipped", { unpacked: 20_000 }, (bytes) => gunzipSync(bytes).length],
])("an export too large when %s loses its oldest history, and no more than it must", async (_, room, sizeOf) => {
  const { bytes, kept, leftOut } = write(room);
  expect(sizeOf(bytes)).toBeLessThanOrEqual(20_000);
  expect(sizeOf(bytes)).toBeGreaterThan(17_000);
  expect(kept + leftOut).toBe(2000);
  expect(await readArchive(bytes)).toMatchObject({ rows, leftOut, journal: history.slice(leftOut) });
});

test("state is never left out", () => {
  expect(() => write({ packed: 100 })).toThrow("Even without its history");
});

test("an export is read as Notepad saves it, whether or not it is zipped again", async () => {
  const saved = Buffer.from(`\ufeff${gunzipSync(write({}).bytes)}`);
  for (const bytes of [saved, gzipSync(saved)]) expect((await readArchive(bytes)).journal).toEqual(history);
});

test("a file that unzips past the cap is refused", async () => {
  await expect(readArchive(gzipSync(Buffer.alloc(64 * 2 ** 20 + 1)))).rejects.toThrow("unzips to over 64 MB");
});

const exportWith = (journal: string) =>
  gzipSync(gunzipSync(write({}, []).bytes).toString().replace('"journal":[]', `"journal":[${journal}]`));
const times = (count, text) => Array(count).fill(text).join();
const entryOf = (lines) => ({ ...history[0], story: Array(lines).fill({ kind: "tale", text: "Snow falls." }) });

test.each([
  ["two million empty entries", () => times(2_000_000, "{}"), "more items than any export holds"],
  ["a million nested lists", () => "[".repeat(1e6) + "]".repeat(1e6), "more items than any export holds"],
  ["a million numbers", () => times(1_000_000, "0"), "more items than any export holds"],
  ["too many entries", () => times(600_000, `{${" ".repeat(24)}}`), "its journal is longer than any campaign's"],
  ["many entries that are wrong", () => times(40_000, "{}"), "journal.0.at is wrong"],
  ["one endless entry", () => JSON.stringify(entryOf(200_000)), "journal.0 is far longer than anything"],
  ["one endless line", () => JSON.stringify({ ...history[0], summary: "*".repeat(5e6) }), "journal.0 is far longer"],
])("a small file that unzips to %s is refused", async (_, journal, reason) => {
  await expect(readArchive(exportWith(journal()))).rejects.toThrow(reason);
});

test("brackets and commas in what was typed do not count against an export", async () => {
  const journal = [{ ...history[0], summary: '\\"[{,'.repeat(200_000) }];
  expect((await readArchive(write({}, journal).bytes)).journal).toEqual(journal);
});

test("an entry too long to restore is exported in parts, with every line", async () => {
  const { journal } = await readArchive(write({}, [entryOf(100_000)]).bytes);
  expect(journal.map(({ story }) => story.length)).toEqual([50_000, 50_000]);
});
