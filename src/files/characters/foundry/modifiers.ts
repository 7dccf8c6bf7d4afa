import { quoted } from "../../../domain/words.ts";
import { at } from "../../json.ts";
import { modifierOf, type Part, trained } from "../fifth-edition.ts";
import type { Actor } from "./actor.ts";
import { fixedPart } from "./formula.ts";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha", "hon", "san"];
const PHYSICAL = ["str", "dex", "con"];

/** Works out checks and saves as the dnd5e system does. */
export class Modifiers {
  readonly #actor: Actor;
  readonly #proficiency: number;
  readonly #abilityModifiers: Map<string, number>;

  constructor(actor: Actor, proficiency: number) {
    this.#actor = actor;
    this.#proficiency = proficiency;
    this.#abilityModifiers = new Map(
      ABILITIES.map((each) => [each, modifierOf(actor.number(`system.abilities.${each}.value`, 10))]),
    );
  }

  save(ability: string): Part[] {
    const path = `system.abilities.${ability}`;
    const proficient = this.#has("diamondSoul") || this.#actor.number(`${path}.proficient`) > 0;
    return this.#parts(
      ability,
      [proficient ? this.#proficiency : 0, "proficiency"],
      [...this.#actor.formulas(`${path}.bonuses.save`, `${path}.save.roll.bonus`), ...this.#general("save")],
    );
  }

  skill(key: string, usualAbility: string): Part[] {
    const path = `system.skills.${key}`;
    return this.#check(path, usualAbility, this.#actor.number(`${path}.value`), this.#general("skill"));
  }

  /** Undefined without proficiency in the tool. */
  tool(key: string, usualAbility: string): Part[] | undefined {
    const path = `system.tools.${key}`;
    const training = this.#actor.number(`${path}.value`);
    return training < 1 ? undefined : this.#check(path, usualAbility, this.#has("toolExpertise") ? 2 : training, []);
  }

  #check(path: string, usualAbility: string, training: number, bonuses: string[]): Part[] {
    const named = at(this.#actor.file, `${path}.ability`);
    const ability = typeof named === "string" && ABILITIES.includes(named) ? named : usualAbility;
    const abilityPath = `system.abilities.${ability}`;
    return this.#parts(ability, this.#trained(training, ability), [
      ...this.#actor.formulas(`${path}.bonuses.check`, `${path}.roll.bonus`),
      ...this.#actor.formulas(`${abilityPath}.bonuses.check`, `${abilityPath}.check.roll.bonus`),
      ...this.#general("check"),
      ...bonuses,
    ]);
  }

  #trained(training: number, ability: string): Part {
    if (training >= 1) return trained(training, this.#proficiency);
    const half = this.#proficiency / 2;
    if (this.#has("remarkableAthlete") && PHYSICAL.includes(ability)) return [Math.ceil(half), "Remarkable Athlete"];
    return this.#has("jackOfAllTrades")
      ? [Math.floor(half), "Jack of All Trades"]
      : trained(training, this.#proficiency);
  }

  #parts(ability: string, proficiency: Part, formulas: readonly string[]): Part[] {
    const bonus = formulas.reduce((sum, formula) => sum + this.#worth(formula), 0);
    return [[this.#abilityModifiers.get(ability) ?? 0, ability.toUpperCase()], proficiency, [bonus, "bonus"]];
  }

  #worth(formula: string): number {
    const { fixed, rest } = fixedPart(formula, (reference) => {
      if (/^@(attributes\.)?prof$/.test(reference)) return this.#proficiency;
      return this.#abilityModifiers.get(/^@abilities\.(\w+)\.mod$/.exec(reference)?.[1] ?? "") ?? Number.NaN;
    });
    for (const term of rest) this.#actor.leftOut.add(quoted(term));
    return fixed;
  }

  #general(roll: "check" | "save" | "skill"): string[] {
    return this.#actor.formulas(`system.bonuses.abilities.${roll}`, `system.rolls.ability.${roll}.bonus`);
  }

  #has(feature: string): boolean {
    return this.#actor.number(`flags.dnd5e.${feature}`) > 0;
  }
}
