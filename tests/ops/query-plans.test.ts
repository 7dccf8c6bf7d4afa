import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { readDatabase } from "../../src/db/connection.ts";
import { addGroups } from "../random/groups.ts";
import { randomPlayer } from "../random/player.ts";
import { openTable } from "../support/table.ts";

/** Rows that are gone within the hour, or are read only at a start and in upkeep. */
const SMALL =
  /^SCAN (previews|shards|servers|recent|outbox|reviews|json_each|clocks USING .*clocks_held|campaigns USING .*campaigns_set_aside)/;

/** A search that stays within one campaign, one server, one row or what has fallen due. */
const NARROW = /^SEARCH .*[( ](campaign_id=|guild_id=|id=|message_id=|rowid=|wake_at[<>]|replaces>)/;

test("no query that play makes reads through other tables' campaigns", async () => {
  const prepare = vi.spyOn(Sqlite.prototype, "prepare");
  onTestFinished(() => prepare.mockRestore());
  const table = await openTable({ seed: 1, standIn: { answerWithin: 30_000 } });
  const player = randomPlayer(addGroups(table.discord), { seed: 1, weights: { "/village start": 0, episode: 0 } });
  let move = player.next().value;
  for (let left = 600; left > 0; left--) move = player.next(await move.send()).value;

  const queries = new Set(prepare.mock.calls.map(([sql]) => sql).filter((sql) => /^(select|update|delete) /.test(sql)));
  const { $client } = readDatabase(table.databasePath);
  onTestFinished(() => void $client.close());
  const wide = [...queries].flatMap((sql) =>
    $client
      .prepare(`explain query plan ${sql}`)
      .all(...(sql.match(/\?/g) ?? []).map(() => null))
      .filter(({ detail }) => /^(SCAN|SEARCH)/.test(detail) && !SMALL.test(detail) && !NARROW.test(detail))
      .map(({ detail }) => `${detail}: ${sql}`),
  );
  expect(queries.size).toBeGreaterThan(50);
  expect(wide).toEqual([]);
});
