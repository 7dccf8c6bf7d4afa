import { type Dice, seededDice } from "../../src/domain/engine/dice.ts";
import type { Definition } from "../../src/domain/rows/village-definition.ts";
import type { Party } from "../../src/domain/village/planning/position.ts";
import { rulesOf } from "../../src/domain/village/rules.ts";
import { plannerChance } from "./measures.ts";

/**
 * Low-level characters who have shared out the jobs. Each has +4 to +7 in a skill for their own metric and in one
 * other, and -1 to +2 in whatever needs no training.
 */
function ordinaryParty(dice: Dice, { metrics }: Definition, characters: number): Party {
  const inPlay = metrics.filter(({ optional }) => !optional);
  const skillFor = (metric: number) => inPlay[metric].skills[dice(inPlay[metric].skills.length) - 1].name;
  return Array.from({ length: characters }, (_, seat) => {
    const trained = [skillFor(seat % inPlay.length), skillFor(dice(inPlay.length) - 1)];
    const sheet = new Map(trained.map((name) => [name, 3 + dice(4)]));
    for (const { name, trainedOnly } of inPlay.flatMap(({ skills }) => skills)) {
      if (!trainedOnly && !sheet.has(name)) sheet.set(name, dice(4) - 2);
    }
    return inPlay.map(({ skills }) => Math.max(...skills.map(({ name, bonus }) => (sheet.get(name) ?? -99) + bonus)));
  });
}

/** The planner's average chance, as written, with ordinary parties of this size. */
export function ordinaryChance(definition: Definition, characters: number, parties: number, margin: number): number {
  const dice = seededDice(characters);
  const rules = rulesOf(definition, { optional: false, length: definition.length, order: "check-first", bonus: 0 });
  let sum = 0;
  for (let drawn = 0; drawn < parties; drawn++) {
    sum += plannerChance({ rules, party: ordinaryParty(dice, definition, characters) }, margin, dice(1e9));
  }
  return sum / parties;
}
