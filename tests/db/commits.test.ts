import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { groupCommit } from "../../src/db/commits.ts";
import { openDatabase } from "../../src/db/connection.ts";
import { storeOn } from "../../src/db/store.ts";
import { Refusal } from "../../src/domain/refusal.ts";
import { stored } from "../ops/host.ts";
import { scratchFolder } from "../support/table.ts";

function openStore() {
  const path = join(scratchFolder(), "overwinter.db");
  const store = storeOn(openDatabase(path));
  onTestFinished(() => void store.db.$client.close());
  const commit = groupCommit(store);
  /** What another connection sees, which is only what has been committed. */
  const onDisk = () => stored(path, "select name from campaigns order by id");
  const found = (name, then = () => {}) =>
    commit(() =>
      store.transaction(() => {
        store.campaigns.create({ guildId: name, channelId: null, name });
        return then();
      }),
    );
  return { client: store.db.$client, found, onDisk };
}

const outcomes = async (actions) => (await Promise.allSettled(actions)).map(({ status }) => status);

test("actions that arrive together share a commit, and none settles before it", async () => {
  const { found, onDisk } = openStore();
  const first = found("North").then(onDisk);
  const duringSecond = found("South", onDisk);
  expect(await duringSecond).toEqual([]);
  expect(await first).toEqual(["North", "South"]);
});

test("a refusal takes back its own action and no other", async () => {
  const { found, onDisk } = openStore();
  const refused = found("Middle", () => {
    throw new Refusal("No.");
  });
  expect(await outcomes([found("North"), refused, found("South")])).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(onDisk()).toEqual(["North", "South"]);
});

test("when one action fills the disk and SQLite drops the group, each of the others is still done once", async () => {
  const { client, found, onDisk } = openStore();
  client.pragma(`max_page_count = ${client.pragma("page_count", { simple: true })}`);
  const actions = [found("North"), found("x".repeat(100_000)), found("South")];
  expect(await outcomes(actions)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  await expect(actions[1]).rejects.toMatchObject({ code: "SQLITE_FULL" });
  expect(onDisk()).toEqual(["North", "South"]);
});

test("an action that cannot be committed fails alone", async () => {
  const { client, found, onDisk } = openStore();
  const orphan = () =>
    client.exec("pragma defer_foreign_keys = on; insert into gms values ('nowhere', '1', null, '1')");
  const actions = [found("North"), found("Middle", orphan), found("South")];
  expect(await outcomes(actions)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(onDisk()).toEqual(["North", "South"]);
});

test("a crowd is served in the order that it came, and its first answers do not wait for its last", async () => {
  const { found, onDisk } = openStore();
  const names = Array.from({ length: 100 }, (_, place) => `Campaign ${place}`);
  const [whenFirstSettled] = await Promise.all(names.map((name) => found(name).then(onDisk)));
  expect(whenFirstSettled.length).toBeLessThan(20);
  expect(onDisk()).toEqual(names);
});
