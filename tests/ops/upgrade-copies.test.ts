import { existsSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { upgradeCopyOf } from "../../src/db/upgrade-copies.ts";
import { openTable } from "../support/table.ts";

const DAY = 86_400_000;

test("the copy made before an upgrade is removed after 30 days, and nothing else is", async () => {
  const { databasePath, restart, skip } = await openTable();
  const copy = upgradeCopyOf(databasePath);
  const others = [`${copy}.kept`, `${databasePath}.monday.backup`, upgradeCopyOf(`${databasePath}.2`)];
  for (const path of [copy, ...others]) writeFileSync(path, "");
  await restart(() => skip(29.9 * DAY));
  expect(existsSync(copy)).toBe(true);
  await restart(() => skip(0.2 * DAY));
  expect([copy, ...others].filter(existsSync)).toEqual(others);
});
