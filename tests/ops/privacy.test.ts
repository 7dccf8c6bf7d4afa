import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { PULSE_MS } from "../../src/bot/pulse.ts";
import { sweepPreviews } from "../../src/commands/previews.ts";
import { openDatabase, readDatabase } from "../../src/db/connection.ts";
import { storeOn } from "../../src/db/store.ts";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { DEFAULT_PREFERENCES } from "../../src/domain/rows/campaign.ts";
import { deleteCampaign, eraseSelf } from "../files/uploads.ts";
import { storedBy } from "../releases/stored.ts";
import { holdChores } from "../support/polls.ts";
import { openTable, scratchFolder } from "../support/table.ts";
import { EDDA, stored } from "./host.ts";

/** Those of the texts whose bytes are anywhere in the database or its log. */
function tracesIn(databasePath, texts) {
  const files = [databasePath, `${databasePath}-wal`].filter(existsSync).map((file) => readFileSync(file));
  return texts.filter((text) => files.some((bytes) => bytes.includes(text)));
}

const uploadOf = ({ message }) => ({ name: message.files[0].name, data: message.files[0].bytes });

async function restore(gm, file) {
  const restored = await gm.press(await gm.command("campaign restore", { file }), "Replace the campaign");
  await restored.next();
}

test("/privacy answers privately, stores nobody, and erases only once confirmed", async () => {
  const { ana, ben, databasePath } = await openTable();
  await ana.command("character add", EDDA);
  const page = await ben.command("privacy");
  expect(page).toMatchObject({ private: true, text: expect.stringContaining("30 days") });
  expect((await eraseSelf(ben)).text).toContain("nothing to erase");
  await ana.press(await ana.press(await ana.command("privacy"), /^Erase/), "Keep it");
  expect(stored(databasePath, "select name from members")).toEqual(["Ana"]);
});

test("an erasure reaches every campaign of the server, replaced or waiting, and the bytes on disk", async () => {
  holdChores();
  const { guild, gm, databasePath } = await openTable();
  const user = guild.addMember("Zephyrine Quill");
  const channel = guild.addChannel("north");
  await gm.command("campaign new", { name: "The North", channel });
  for (const player of [user, user.in(channel)]) await player.command("character add", EDDA);
  const file = uploadOf(await gm.command("campaign export"));
  await restore(gm, file);
  const waiting = await gm.command("campaign restore", { file });
  const party = { name: "party.csv", data: "Name,Level,Player\nWynn,2,Zephyrine Quill the Younger\n" };
  await gm.command("character import", { file: party });
  const identity = [user.id, user.name];
  expect(stored(databasePath, `select count(*) from members where user_id = '${user.id}'`)).toEqual([4]);
  expect(tracesIn(databasePath, identity)).toEqual(identity);

  expect((await eraseSelf(user)).text).toContain("Your identity is erased");
  vi.advanceTimersByTime(PULSE_MS);
  expect(tracesIn(databasePath, identity)).toEqual([]);
  await gm.press(waiting, "Replace the campaign");
  expect((await gm.command("chronicle")).text).toContain("by a former player");
  expect((await gm.command("character gold", { amount: 1, character: "Edda" })).message.field("Gold")).toBe("101 gp");
  expect((await user.command("character gold", { amount: 1, character: "Edda" })).private).toBe(true);
  await gm.command("character give", { character: "Edda", player: user });
  expect((await user.command("character gold", { amount: 1 })).message.field("Gold")).toBe("102 gp");
});

test("an erasure leaves the same user's other servers alone", async () => {
  const { discord, ana } = await openTable();
  const elsewhere = discord.addGuild("Marshedge").addMember("Ana", { user: ana });
  for (const player of [ana, elsewhere]) await player.command("character add", EDDA);
  await eraseSelf(ana);
  expect((await elsewhere.command("character gold", { amount: 1 })).message.field("Gold")).toBe("101 gp");
});

test("erasing the only named GM hands the campaign back to the GM role", async () => {
  const { gm, ana } = await openTable();
  await gm.command("campaign gm", { user: ana });
  expect((await gm.command("campaign delete")).text).toContain("Only the GM");
  await eraseSelf(ana);
  expect((await ana.command("campaign delete")).text).toContain("Only the GM");
  expect((await gm.command("campaign delete")).text).toContain("Delete “The campaign”?");
  expect((await gm.command("campaign gm")).text).toContain("No GM is named");
});

test("a scrub leaves none of the stray copies that SQLite makes as a table grows, once no reader needs them", () => {
  const path = join(scratchFolder(), "overwinter.db");
  const store = storeOn(openDatabase(path));
  const dice = seededDice(1);
  const users = Array.from({ length: 6000 }, (_, index) => `${dice(1e6)}00000${index}x`);
  store.transaction(() => {
    const campaignId = store.campaigns.playedIn("1", []).id;
    for (const userId of users)
      store.members.save({
        ...DEFAULT_PREFERENCES,
        campaignId,
        id: `${dice(1e9)}`,
        userId,
        name: userId,
        seenAsGm: false,
        gone: false,
      });
  });
  const erased = users.filter((_, index) => index % 3 === 0);
  const reader = readDatabase(path).$client.exec("BEGIN; SELECT count(*) FROM members");
  store.transaction(() => erased.map((userId) => store.members.erase("1", userId)));
  store.scrub.owe();
  store.scrub.settle();
  reader.close();
  store.scrub.settle();
  store.db.$client.close();
  expect(tracesIn(path, erased)).toEqual([]);
  expect(stored(path, "select count(user_id) from members")).toEqual([4000]);
});

test("no fragment of a deleted campaign stays among another's rows", async () => {
  const path = join(scratchFolder(), "overwinter.db");
  const store = storeOn(openDatabase(path));
  const [kept, doomed] = ["1", "2"].map((guildId) => store.campaigns.playedIn(guildId, []));
  const dice = seededDice(1);
  const campaignOf = (index) => (index % 2 === 0 ? doomed : kept).id;
  const write = (index, before, after) =>
    store.rows.save(campaignOf(index), [{ kind: "residents", id: `${index}`, before, after }]);
  store.transaction(() => {
    for (let index = 0; index < 3000; index++) {
      write(index, null, { id: `${index}`, name: index % 2 === 0 ? "Doomed" : "Kept", note: null, lostIn: null });
    }
    // A row that grows pushes its neighbours on to other pages.
    for (let edits = 0; edits < 3000; edits++) write(dice(3000) - 1, {}, { note: "n".repeat(dice(200)) });
  });
  store.restores.save({ ...doomed, active: false });
  await sweepPreviews(store, 0);
  store.scrub.settle();
  expect(tracesIn(path, ["Doomed"])).toEqual([]);
  store.db.$client.close();
  expect(stored(path, "select count(*) from residents")).toEqual([1500]);
});

test("an upgrade clears what an earlier release left lying in the file", () => {
  const path = join(scratchFolder(), "overwinter.db");
  writeFileSync(path, gunzipSync(storedBy("0.1.0", "overwinter.db.gz")));
  const old = new Sqlite(path);
  old.exec("PRAGMA secure_delete = OFF; INSERT INTO servers VALUES ('Stray', '1', 1); DELETE FROM servers");
  old.close();
  expect(tracesIn(path, ["Stray"])).toEqual(["Stray"]);
  openDatabase(path).$client.close();
  expect(tracesIn(path, ["Stray"])).toEqual([]);
});

test("/campaign delete offers the export, and then erases the campaign with those it replaced", async () => {
  holdChores();
  const { guild, gm, ana, databasePath } = await openTable();
  const channel = guild.addChannel("north");
  await gm.command("campaign new", { name: "The North", channel });
  await ana.in(channel).command("character add", { ...EDDA, name: "Wynn" });
  await ana.command("character add", EDDA);
  const file = uploadOf(await gm.press(await gm.command("campaign delete"), "Export it first"));
  await restore(gm, file);
  await gm.command("campaign restore", { file });

  const deleted = await deleteCampaign(gm);
  expect(await deleted.next()).toMatchObject({ private: false, text: expect.stringContaining("Gwen deleted it") });
  expect((await deleted.next()).text).toContain("All of it has been erased");
  expect(stored(databasePath, "select name from campaigns")).toEqual(["The North", "The campaign"]);
  vi.advanceTimersByTime(PULSE_MS);
  expect(tracesIn(databasePath, ["Edda", "Wynn"])).toEqual(["Wynn"]);

  await restore(gm, file);
  expect((await ana.command("character gold", { amount: 1 })).message.field("Gold")).toBe("101 gp");
});

test("a player, a former GM, the wrong word and an old form all delete nothing", async () => {
  const { gm, ana, databasePath } = await openTable();
  const old = await gm.press(await gm.command("campaign delete"), /^Delete it/);
  await deleteCampaign(gm);
  await ana.command("character add", EDDA);
  const confirm = (form) => gm.submit(form, { "Type “delete” to confirm": "delete" });

  expect((await ana.command("campaign delete")).text).toContain("Only the GM can delete");
  expect((await deleteCampaign(gm, "no")).text).toContain("Nothing was deleted");
  expect((await confirm(old)).text).toContain("already been deleted or replaced");
  const form = await gm.press(await gm.command("campaign delete"), /^Delete it/);
  gm.roles.clear();
  expect((await confirm(form)).text).toContain("Only the GM can delete");
  expect(stored(databasePath, "select name from characters")).toEqual(["Edda"]);
});
