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
const write = (room) =>
  writeArchive(
    { name: "Stonetop", exportedAt: 0, members: [], rows, entries: history.length, newestFirst: history.toReversed() },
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

test("an export is read unzipped too, even as Notepad saves it", async () => {
  const text = gunzipSync(write({}).bytes).toString();
  expect((await readArchive(Buffer.from(`\ufeff${text}`))).journal).toEqual(history);
});

test("a file that unzips past the cap is refused", async () => {
  await expect(readArchive(gzipSync(Buffer.alloc(64 * 2 ** 20 + 1)))).rejects.toThrow("unzips to over 64 MB");
});
