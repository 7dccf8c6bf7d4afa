import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readDatabase } from "../../src/db/connection.ts";
import { newId } from "../../src/db/ids.ts";
import { Rows } from "../../src/db/rows.ts";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { Draft } from "../../src/domain/engine/draft.ts";
import { DEFAULT_PREFERENCES } from "../../src/domain/rows/campaign.ts";
import { query, restore, stored } from "../files/uploads.ts";
import { pressAtRandom } from "../support/random-player.ts";
import { openTable } from "../support/table.ts";
import { answersOn, answerWith, oldTable } from "./old-table.ts";
import { oldMessage, releasesWith, reopen, storedBy } from "./stored.ts";

const MOST_PRESSES = 200;

/** Plays every open procedure in a database to its end, on drafts that are thrown away. Gives those that never end. */
function neverEnding(table): string[] {
  const db = readDatabase(table.databasePath);
  const dice = seededDice(1);
  const world = { dice, newId, preferences: () => DEFAULT_PREFERENCES, isErased: () => false, year: () => 1 };
  const open = query(table, "select campaign_id, id, title from procedures where open order by id");
  expect(open.length).toBeGreaterThan(0);
  // A turn may wait for an earlier journey, so a campaign's procedures share one draft.
  const drafts = new Map(open.map(({ campaign_id: id }) => [id, new Draft(new Rows(db).of(id), world)]));
  const stuck = open.filter(({ campaign_id, id }) => {
    const draft = drafts.get(campaign_id);
    for (let left = MOST_PRESSES; left > 0; left--) if (!pressAtRandom(dice, draft, id)) return false;
    return true;
  });
  db.$client.close();
  return stuck.map(({ title }) => title);
}

describe.each(releasesWith("messages.json.gz"))("what release %s left in a channel", (release) => {
  const { buttons, tables } = JSON.parse(gunzipSync(storedBy(release, "messages.json.gz")).toString());

  test("a turn, a season and a village board play on from their old buttons", async () => {
    const { table, seats } = await reopen(release, oldTable, { seed: 1 });
    const { guild, ana, ben } = seats;
    const old = (name) => oldMessage(table.discord, ana.channel, buttons[name]);
    await ana.press(await old("turn"), "Pay 75 gp");
    await ben.press(await old("season"), /^Unexpected bounty/);
    await ben.press(await old("board"), "Structure");
    await seats.gm.press(await old("board"), /^Resolve/);

    const { characters, steadings, challenges } = stored(table, guild);
    expect([characters[0].gold, steadings[0].surplus, challenges[0].week]).toEqual([200 - 12 - 75, 1 + 1, 2]);
  });

  test("every kind of open question takes its answer from its old control, and plays to its end", async () => {
    const seatAll = (discord) => tables.map(({ place }) => oldTable(discord, place));
    const { table, seats } = await reopen(release, seatAll, { seed: 1 });
    expect(neverEnding(table)).toEqual([]);

    const tokenOf = (id) => query(table, `select token from procedures where id = '${id}'`)[0].token;
    const unanswered = [];
    for (const [index, { questions }] of tables.entries()) {
      const { gm, ben } = seats[index];
      // Last first, since the end of a journey changes what its travellers are asked.
      for (const { question, typed, components } of questions.toReversed()) {
        const message = await oldMessage(table.discord, gm.channel, components);
        const [control] = answersOn(message);
        const [, id, token] = control.custom_id.split("|");
        // A GM may answer anything but a player's own roll on a d20 table.
        const answerer = /^winter\.(while-away|roll-\w+): d/.test(question) ? ben : gm;
        const { text } = await answerWith(answerer, message, control, ([first]) => first, typed);
        if (tokenOf(id) === token) unanswered.push(`${question}: ${text.slice(0, 100)}`);
      }
    }
    expect(unanswered).toEqual([]);
  });

  test("an export taken at each of those questions restores, and plays to its end", async () => {
    const table = await openTable();
    for (const { place, exported } of tables) await restore(oldTable(table.discord, place).gm, exported);
    expect(neverEnding(table)).toEqual([]);
  });
});
