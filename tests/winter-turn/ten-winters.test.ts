import { expect, test } from "vitest";
import { changeGold } from "../../src/domain/campaign/characters.ts";
import { look } from "../../src/domain/engine/procedure.ts";
import { MISSING_TARGET_RULES, THEMES, VICTIM_PICKERS } from "../../src/domain/rows/campaign.ts";
import { KINDS, ROWS } from "../../src/domain/rows/index.ts";
import { BONDS, D20_TABLES } from "../../src/domain/rows/winter-turn.ts";
import { ASSET_INCOME } from "../../src/domain/winter-turn/asset-income.ts";
import { assetsOf, loseAsset } from "../../src/domain/winter-turn/assets.ts";
import { breakBond, die } from "../../src/domain/winter-turn/bonds.ts";
import { BUILD_ASSETS } from "../../src/domain/winter-turn/build-assets.ts";
import { BOOK_TABLES } from "../../src/domain/winter-turn/d20-tables.ts";
import { addEffect } from "../../src/domain/winter-turn/effects.ts";
import { asHouseRows } from "../../src/domain/winter-turn/house-rows.ts";
import { peopleOf, removePerson } from "../../src/domain/winter-turn/people.ts";
import { PERSONAL_COMPLICATIONS } from "../../src/domain/winter-turn/personal-complications.ts";
import { PERSONAL_MATTERS } from "../../src/domain/winter-turn/personal-matters.ts";
import { setHouseTable } from "../../src/domain/winter-turn/terms.ts";
import { startTurn } from "../../src/domain/winter-turn/turn.ts";
import { WHILE_AWAY } from "../../src/domain/winter-turn/while-away.ts";
import { beginWinter } from "../../src/domain/winter-turn/winters.ts";
import { procedureMessage } from "../../src/views/procedure.ts";
import { newCampaign } from "../support/campaign.ts";
import { oneOf } from "../support/random-player.ts";
import { isLong, runs } from "../support/runs.ts";
import { furnish } from "../support/winter.ts";
import { gather, playWinter, summer } from "./random-party.ts";

/** Replays the journal, checking the rules that must hold after every action, and that it adds up to the sheets. */
function audit({ act, store }) {
  const gold = new Map();
  const people = new Map();
  for (const entry of store.db.$client.prepare("select changes from journal order by number").pluck().all()) {
    for (const { kind, id, before, after } of JSON.parse(entry)) {
      if (kind === "characters" && "gold" in after) {
        gold.set(id, (gold.get(id) ?? 0) + after.gold - (before?.gold ?? 0));
        expect(gold.get(id)).toBeGreaterThanOrEqual(0);
      }
      if (kind !== "people") continue;
      const person = after && { ...people.get(id), ...after };
      people.set(id, person);
      if (!person) continue;
      expect(BONDS.filter((bond) => before?.[bond] === "broken")).toEqual([]);
      if (person.parental === "broken") expect(person.dead).toBe(true);
      if (person.trueLove && person.marriage) expect(person.trueLove).toBe(person.marriage);
    }
    const loved = [...people.values()].filter((person) => person?.trueLove && person.trueLove !== "broken");
    expect(new Set(loved.map(({ characterId }) => characterId)).size).toBe(loved.length);
  }
  act((draft) => {
    expect(new Map(draft.all("characters").map(({ id, gold }) => [id, gold]))).toEqual(gold);
    expect(draft.all("procedures", { open: true })).toEqual([]);
    for (const kind of KINDS) for (const row of draft.all(kind)) ROWS[kind].parse(row);
  });
}

test("over ten winters every turn ends and the rules hold, and a long run reaches every row of every table", () => {
  const told = [];
  for (const seed of runs({ short: 3, long: 20 })) {
    const party = gather(seed, 5);
    for (let year = 0; year < 10; year++) {
      playWinter(party);
      summer(party);
    }
    audit(party);
    party.act((draft) => {
      expect(draft.all("turns").map(({ step }) => step)).toEqual(Array(50).fill(6));
      told.push(...draft.all("procedures").flatMap(({ log }) => log.map(({ text }) => text)));
    });
  }

  if (!isLong) return;
  const story = told.join("\n");
  const rows = [WHILE_AWAY, PERSONAL_MATTERS, PERSONAL_COMPLICATIONS, BUILD_ASSETS].flatMap((table) => table.rows);
  expect(rows.filter(({ title }) => !told.includes(title))).toEqual([]);
  for (const [tier, dice] of Object.entries({ modest: "2d6", lucrative: "3d6" })) {
    expect(ASSET_INCOME[tier].rows.filter(({ title }) => !story.match(`: ${dice} .*\n${title}`))).toEqual([]);
  }
});

const MEDDLING = [
  (draft, hero, dice) => changeGold(draft, hero, oneOf(dice, [-hero.gold, 700])),
  (draft, hero) => peopleOf(draft, hero).forEach((person) => void removePerson(draft, person)),
  (draft, hero) =>
    peopleOf(draft, hero)
      .slice(0, 1)
      .map((person) => die(draft, person, "By hand")),
  (draft, hero) => peopleOf(draft, hero).map((person) => breakBond(draft, person, "By hand")),
  (draft, hero) => assetsOf(draft, hero).map((asset) => loseAsset(draft, asset)),
  (draft, hero, dice) => addEffect(draft, hero, oneOf(dice, ["stranded", "grief"])),
  (_, hero, dice) => Object.assign(hero, { level: dice(20), persuasion: oneOf(dice, [null, 4]) }),
  (_, hero, dice) => Object.assign(hero, dice(5) === 1 ? { playerId: null } : {}),
  (_, hero, dice) => Object.assign(hero, { retired: dice(8) === 1 }),
  (draft, _, dice) => {
    const table = oneOf(dice, D20_TABLES);
    const kept = asHouseRows(BOOK_TABLES[table]).filter(() => dice(4) === 1);
    setHouseTable(draft, table, kept.length > 0 ? kept : undefined);
  },
  ({ settings }, _, dice) =>
    Object.assign(settings, {
      victims: oneOf(dice, VICTIM_PICKERS),
      missingTarget: oneOf(dice, MISSING_TARGET_RULES),
      realDice: dice(3) > 1,
      veils: THEMES.filter(() => dice(4) === 1),
    }),
];

test("no turn wedges, however sheets, settings and tables are changed in mid-choice or early the winter ends", () => {
  for (const seed of runs({ short: 2, long: 8 })) {
    const party = gather(100 + seed, 5, (dice) => ({
      realDice: dice(2) === 1,
      veils: THEMES.filter(() => dice(4) === 1),
    }));
    const { act, dice } = party;
    const meddle = (id, { id: heroId }) =>
      act((draft, ctx) => {
        if (dice(4) === 1) oneOf(dice, MEDDLING)(draft, draft.need("characters", heroId), dice);
        const procedure = draft.need("procedures", id);
        const { rows } = procedureMessage(ctx.view, procedure, look(draft, procedure));
        const controls = rows.flat().filter(({ id, disabled }) => /^(press|pick|type)\|/.test(id) && !disabled);
        expect(controls.length > 0).toBe(procedure.open);
      });
    for (let year = 0; year < 10; year++) {
      playWinter(party, { beforePress: meddle, springComesEarly: () => dice(15) === 1 });
      summer(party);
    }
    audit(party);
  }
});

test("the median turn of varied characters takes at most 3 presses", () => {
  const presses = runs({ short: 3, long: 20 }).flatMap((seed) => playWinter(gather(200 + seed, 50)));
  expect(presses).toHaveLength(isLong ? 1000 : 150);
  expect(presses.sort((a, b) => a - b)[presses.length / 2]).toBeLessThanOrEqual(3);
});

test.each(Array.from({ length: 20 }, (_, below) => below + 1))(
  "a character with nothing who whiles away the hours and rolls %i sees a result after one press",
  (face) => {
    const { act, roll, playing } = newCampaign({ seed: face });
    const turn = playing(act((draft) => startTurn(draft, beginWinter(draft), furnish(draft, { gold: 0 }))));
    roll(face);
    turn.choose("while-away");
    expect(turn.told).toContain(WHILE_AWAY.rows.find(({ range }) => face <= range[1]).title);
  },
);
