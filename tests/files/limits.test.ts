import { expect, test } from "vitest";
import { actor } from "./actors.ts";
import { OVERSIZE, swollenWorkbook } from "./oversize.ts";
import { readCharacters, readTable } from "./reading.ts";

test.each(Object.entries(OVERSIZE))("%s is refused", async (_, [make, cause]) => {
  await expect(readCharacters(await make())).rejects.toThrow(cause);
});

test("a workbook that understates its size is refused before it is unpacked", async () => {
  const file = Buffer.from(await swollenWorkbook());
  const directory = Buffer.from("PK\x01\x02");
  for (let at = file.indexOf(directory); at >= 0; at = file.indexOf(directory, at + 1)) {
    file.writeUInt32LE(Math.min(file.readUInt32LE(at + 24), 100_000), at + 24);
  }
  await expect(readCharacters(file)).rejects.toThrow("damaged");
});

test("an actor is refused at its first bad item", async () => {
  await expect(readCharacters(actor({ items: Array(200_000).fill({}) }))).rejects.toThrow("not an actor");
});

test("the empty rows that a spreadsheet leaves at the end do not count", async () => {
  expect((await readCharacters(`Name,Level\nEdda,3\n${",\n".repeat(1_000_000)}`)).sheets).toHaveLength(1);
});

test("a table holds a thousand results of 2,000 characters, and no longer ones", async () => {
  const rows = Array.from({ length: 1000 }, (_, row) => `${row + 1},${"x".repeat(2000)}`);
  expect((await readTable(["d1000,Find", ...rows].join("\n"))).rows).toHaveLength(1000);
  await expect(readTable(`1,${"x".repeat(2001)}`)).rejects.toThrow("Row 1: the result can be at most 2000");
});
