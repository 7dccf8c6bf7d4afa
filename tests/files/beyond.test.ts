import { expect, test } from "vitest";
import { beyond, modifier } from "./beyond-character.ts";
import { readCharacters, wanting } from "./reading.ts";

const sheet = async (parts) => (await readCharacters(beyond(parts))).sheets[0];
const withFeats = (...feat) => sheet({ modifiers: { feat } });
const conUp = (value, more = {}) => modifier("bonus", "constitution-score", { value, ...more });

test("levels and coins add up, under data or bare", async () => {
  const skills = { Survival: 1, Heal: 1, Diplomacy: 3, Perform: 3 };
  for (const file of [beyond(), JSON.stringify(JSON.parse(beyond()).data)]) {
    expect((await readCharacters(file)).sheets).toEqual([
      { name: "Edda", level: 5, gold: 31, persuasion: 3, conSave: 2, skills },
    ]);
  }
});

test.each([
  ["its increases and what is added by hand", { modifiers: { race: [conUp(1)] }, bonus: [0, 0, 1] }, 3],
  ["a limit of 20", { modifiers: { feat: [conUp(8)] } }, 5],
  ["a raised limit", { modifiers: { feat: [conUp(6), conUp(2, { restriction: "Maximum of 22" })] } }, 6],
  [
    "what sets it, if that is higher",
    { modifiers: { feat: [modifier("set", "constitution-score", { value: 19 })] } },
    4,
  ],
  ["an override, over all the rest", { modifiers: { race: [conUp(2)] }, override: [null, null, 8] }, -1],
])("a score has %s", async (_, parts, conSave) => expect((await sheet(parts)).conSave).toBe(conSave));

test.each([
  ["half-proficiency", "ability-checks", 4],
  ["half-proficiency-round-up", "charisma-ability-checks", 5],
  ["proficiency", "persuasion", 6],
  ["expertise", "persuasion", 9],
])("%s in %s counts, granted or chosen", async (type, subType, persuasion) => {
  expect(await withFeats(modifier(type, subType))).toMatchObject({ persuasion, conSave: 2 });
});

test.each([
  ["the starting class", 1, 5],
  ["a second class", 21, 2],
  ["a level not yet reached", 9, 2],
])("a save from %s", async (_, componentId, conSave) => {
  const save = modifier("proficiency", "constitution-saving-throws", { componentId });
  expect((await sheet({ modifiers: { class: [save] } })).conSave).toBe(conSave);
});

test.each([
  ["worn and attuned", { equipped: true, isAttuned: true }, 3],
  ["not attuned", { equipped: true, isAttuned: false }, 2],
  ["in a pack", { equipped: false, isAttuned: true }, 2],
])("a cloak of protection that is %s", async (_, state, conSave) => {
  const item = [modifier("bonus", "saving-throws", { value: 1, componentId: 7, requiresAttunement: true })];
  const inventory = [{ ...state, definition: { id: 7, canAttune: true } }];
  expect((await sheet({ modifiers: { item }, inventory })).conSave).toBe(conSave);
});

test("what the player has set by hand wins", async () => {
  const value = (typeId, valueId, value) => ({ typeId, valueId: `${valueId}`, value });
  const characterValues = [
    value(23, 19, 11),
    value(26, 15, 4),
    value(27, 13, 4),
    value(24, 18, 2),
    value(41, 3, 3),
    value(40, 3, 1),
  ];
  expect(await sheet({ characterValues })).toMatchObject({
    persuasion: 11,
    conSave: 6,
    skills: { Survival: 7, Heal: -1, Perform: 5 },
  });
});

test("each sum is shown, and a bonus that is rolled or does not always hold is named", async () => {
  const feat = [
    modifier("bonus", "saving-throws", { statId: 6 }),
    modifier("bonus", "saving-throws", { value: 2, restriction: "against spells" }),
    modifier("bonus", "persuasion", { dice: { diceString: "1d4" } }),
  ];
  const { sums, notes } = await readCharacters(beyond({ modifiers: { feat } }));
  expect(sums).toEqual(
    expect.arrayContaining(["Con save +5: +2 CON, +3 bonus", "Gold 31 gp: 1 pp, 20 gp, 15 sp, 3 cp, rounded down"]),
  );
  expect(notes).toEqual([expect.stringMatching(/left out.*"1d4" and "\+2 against spells"/)]);
});

test("any skill or tool that a game wants is found", async () => {
  const background = [modifier("proficiency", "masons-tools"), modifier("proficiency", "sleight-of-hand")];
  const wanted = wanting("Masonry", "Sleight of Hand", "Athletics", "Smith's tools", "Falconry");
  const { sheets } = await readCharacters(beyond({ modifiers: { background } }), wanted);
  expect(sheets[0].skills).toEqual({ Masonry: 2, "Sleight of Hand": 3, Athletics: 0 });
});

test.each([
  ['{"id":0,"success":false,"message":"Unauthorized","data":null}', "not public. Set their privacy to Public"],
  ["https://www.dndbeyond.com/profile/Ana/characters/4711\n", "character/v5/character/4711"],
  [beyond({ stats: [] }), "not a whole character"],
  [beyond({ classes: [] }), "has no class"],
])("what is no character says how to get one (%#)", async (file, cause) => {
  await expect(readCharacters(file)).rejects.toThrow(cause);
});
