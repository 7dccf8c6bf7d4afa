import { readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";

test("the SQL that the privacy page gives an operator leaves no trace of a user, and their character plays on", async () => {
  const { gm, ana, databasePath, restart } = await openTable();
  await ana.command("character add", { name: "Edda", level: 3, gold: 20 });
  await ana.select(await ana.command("preferences"), "affairs");
  const [, sql] = /```sql\n(.*?)```/s.exec(readFileSync("docs/privacy.md", "utf8"));

  await restart(() => {
    new Sqlite(databasePath).exec(sql.replaceAll("THEIR ID", ana.id)).close();
    expect(readFileSync(databasePath).includes(ana.id)).toBe(false);
  });
  expect((await gm.command("chronicle")).text).toMatch(/by a former player.*Edda joins/s);
});
