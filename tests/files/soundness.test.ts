import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { storedBy } from "../releases/stored.ts";
import { openTable } from "../support/table.ts";
import { exported, offer, query, restore } from "./uploads.ts";

const copies = (count, row) => Array.from({ length: count }, (_, index) => ({ ...row, id: `copy${index}` }));
const procedureOf = (rows, kind) => rows.procedures.find((each) => each.kind === kind);
const drop = (list, row) => list.splice(list.indexOf(row), 1);

/** Each spoils a campaign in which a turn, a season and a village week are all half played. */
const SPOILED = [
  [(rows) => drop(rows.procedures, procedureOf(rows, "turn")), /turns \w+ refers to one of the procedures/],
  [(rows) => rows.turns.pop(), /procedures \w+ refers to one of the turns/],
  [(rows) => rows.people.push(...copies(2000, rows.people[0])), /limit of 100 people for one character/],
  [(rows) => rows.assets.push(...copies(300, rows.assets[0])), /limit of 50 assets/],
  [(rows) => rows.characters.push(...copies(1, rows.characters[0])), /two characters have the same name/],
  [(rows) => Object.assign(rows.winters[0], { open: false }), /open in a winter that has ended/],
  [(rows) => drop(rows.procedures, procedureOf(rows, "season")), /steadings \w+ refers to one of the procedures/],
  [(rows) => rows.procedures.push(...copies(1, procedureOf(rows, "season"))), /season is open that is not the latest/],
  [(rows) => rows.threats.push(...copies(300, rows.threats[0])), /limit of 50 threats/],
  [(rows) => rows.seats.push(...copies(1, rows.seats[0])), /two seats have the same/],
  [(rows) => Object.assign(rows.challenges[0], { week: 5 }), /has lost its week/],
  [(rows) => Object.assign(procedureOf(rows, "turn"), { kind: "duel" }), /no game of mine/],
  [(rows) => Object.assign(procedureOf(rows, "turn"), { open: false }), /neither finished nor open/],
  [(rows) => Object.assign(procedureOf(rows, "turn"), { characterId: "nobody" }), /one of the characters/],
  [(rows) => Object.assign(procedureOf(rows, "turn"), { memberId: "nobody" }), /names nobody/],
  [(rows) => Object.assign(procedureOf(rows, "turn").queue.at(-1), { scene: "lost" }), /scene that I do not know/],
  [(rows) => Object.assign(procedureOf(rows, "turn").tape.rolls, { a: { roll: { dice: "99d20" } } }), /rolls dice/],
  [(rows) => Object.assign(rows, { dragons: [] }), /kind of row that I do not know/],
  [(rows) => Object.assign(rows, { people: undefined }), /rows.people is missing/],
];

test("a restore keeps the limits and references that play keeps, in every game", async () => {
  const table = await openTable();
  await restore(table.gm, storedBy("0.1.0", "export.json.gz"));
  const sound = gunzipSync(await exported(table.gm)).toString();
  const before = query(table, "select id from campaigns");
  for (const [spoil, reason] of SPOILED) {
    const archive = JSON.parse(sound);
    spoil(archive.rows);
    expect((await offer(table.gm, JSON.stringify(archive))).text).toMatch(reason);
  }
  expect(query(table, "select id from campaigns")).toEqual(before);
});
