import { expect, test } from "vitest";
import { actor } from "./actors.ts";
import { readCharacters as read, wanting } from "./reading.ts";

const sheet = async (parts) => (await read(actor(parts))).sheets[0];
const effect = (key, value, more = {}) => ({ name: key, transfer: true, changes: [{ key, value, mode: 2 }], ...more });
const cloak = (system) => ({
  _id: "cloak",
  type: "equipment",
  system,
  effects: [effect("system.bonuses.abilities.save", "+1")],
});

test("levels add up across classes, and Perception is not Persuasion", async () => {
  const skills = { Survival: 1, Heal: 1, Diplomacy: 3, Perform: 3 };
  expect(await sheet({})).toEqual({ name: "Edda", level: 5, gold: 20, persuasion: 3, conSave: 2, skills });
});

test("every coin counts, in containers too", async () => {
  const currency = { pp: 2, gp: 3, ep: 1, sp: 14, cp: 9 };
  const items = [{ type: "container", system: { currency: { gp: 100, cp: 1 } } }];
  expect((await sheet({ system: { currency }, items })).gold).toBe(125);
});

test.each([
  ["half proficiency rounds down", 0.5, 4],
  ["proficiency adds the bonus", 1, 6],
  ["expertise doubles it", 2, 9],
])("%s", async (_, value, persuasion) => {
  expect((await sheet({ system: { skills: { per: { value } } } })).persuasion).toBe(persuasion);
});

test("Jack of All Trades helps untrained checks, and neither trained ones nor saves", async () => {
  const bard = await sheet({ flags: { dnd5e: { jackOfAllTrades: true } }, system: { skills: { per: { value: 1 } } } });
  expect(bard).toMatchObject({ persuasion: 6, conSave: 2, skills: { Survival: 2 } });
});

test("a proficient save and every fixed bonus count, and dice are named as left out", async () => {
  const system = {
    abilities: { con: { value: 14, proficient: 1, bonuses: { save: "@abilities.cha.mod" } } },
    skills: { per: { value: 0, bonuses: { check: "1d4" } } },
    bonuses: { abilities: { check: "1", skill: "+3 - 1", save: "-1" } },
  };
  const { sheets, notes, sums } = await read(actor({ system }));
  expect(sheets[0]).toMatchObject({ conSave: 7, persuasion: 6 });
  expect(sums).toContain("Con save +7: +2 CON, +3 proficiency, +2 bonus");
  expect(notes.at(-1)).toMatch(/left out.*"1d4"/);
});

test.each([
  ["max(1, @abilities.cha.mod)", 5, []],
  ["max(1, @abilities.int.mod)", 3, []],
  ["floor(@prof / 2) - 2 * (1 + -2)", 5, []],
  ["+1 + 1d4[bless]", 3, ['"1d4"']],
  ["2 - @scale.bard.die", 4, ['"-@scale.bard.die"']],
])("the fixed part of %s counts", async (save, conSave, leftOut) => {
  const { sheets, notes } = await read(actor({ system: { bonuses: { abilities: { save } } } }));
  expect(sheets[0].conSave).toBe(conSave);
  expect(notes).toEqual(leftOut.map((term) => expect.stringContaining(term)));
});

test("an effect on the proficiency bonus counts", async () => {
  const effects = [effect("system.attributes.prof", "+1")];
  expect((await sheet({ effects, system: { skills: { per: { value: 2 } } } })).persuasion).toBe(11);
});

test("any skill or tool that a game wants is found", async () => {
  const system = { skills: { ath: { value: 1 } }, tools: { mason: { value: 2 } } };
  const { sheets } = await read(actor({ system }), wanting("Athletics", "Masonry", "Medicine", "Falconry"));
  expect(sheets[0].skills).toEqual({ Athletics: 3, Masonry: 5, Medicine: 1 });
});

test("a profession needs proficiency in its tools", async () => {
  const { skills } = await sheet({
    system: { tools: { cook: { value: 1, ability: "wis" }, carpenter: { value: 0 } } },
  });
  expect([skills["Profession (cook)"], skills["Profession (carpenter)"]]).toEqual([4, undefined]);
});

test.each([
  ["worn and attuned", { equipped: true, attunement: "required", attuned: true }, 3],
  ["not attuned", { equipped: true, attunement: "required", attuned: false }, 2],
  ["in a pack", { equipped: false }, 2],
])("a cloak of protection that is %s", async (_, state, conSave) => {
  expect((await sheet({ items: [cloak(state)] })).conSave).toBe(conSave);
});

test("an item's effect that was copied on to the actor counts once", async () => {
  const effects = [effect("system.bonuses.abilities.save", "+1", { origin: "Actor.a.Item.cloak" })];
  expect((await sheet({ items: [cloak({ equipped: true })], effects })).conSave).toBe(3);
});

test("effects that are switched off or will run out do not count", async () => {
  const boost = (more) => effect("system.abilities.con.value", "4", more);
  expect((await sheet({ effects: [boost({ disabled: true }), boost({ duration: { seconds: 60 } })] })).conSave).toBe(2);
});

test("the newer layout of effects and bonuses is read", async () => {
  const effects = [{ system: { changes: [{ key: "system.abilities.con.value", type: "upgrade", value: 19 }] } }];
  expect((await sheet({ effects, system: { rolls: { ability: { save: { bonus: "1" } } } } })).conSave).toBe(5);
});

test.each([
  [actor({ type: "npc" }), "not a player character"],
  [actor().slice(0, -20), "cut short"],
  [actor().replaceAll('"class"', '"feat"'), "has no class"],
  [actor({ items: [{ type: "class", system: { levels: 16 } }] }), "level is out of range"],
  ['{"name":"Sword","type":"weapon","system":{}}', "not an actor from Foundry's dnd5e system"],
  ['{"data":{"abilities":{}}}', "Foundry 9 or older"],
  [actor({ _stats: { systemId: "pf1" } }), "Pathfinder 1e (pf1) system"],
  [actor({ flags: { exportSource: { system: "pf2e" } } }), "Pathfinder 2e"],
  [actor({ system: { skills: { per: { rank: 7 } } } }), "Pathfinder 1e"],
  ['{"success":true,"build":{"name":"Edda","level":3}}', /Pathbuilder character.*\/character add/],
  ['{"schema_version":3,"character":{"name":"Edda","attribs":[]}}', /Roll20 export.*\/character add/],
  ['{"name":"Herbs","results":[]}', "/campaign table"],
  ['{"format":"overwinter"}', "/campaign restore"],
])("a wrong file is refused with its cause (%#)", async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});
