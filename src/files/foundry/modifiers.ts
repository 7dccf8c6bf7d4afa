import { signed } from "../../domain/words.ts";
import { quoted } from "../text.ts";
import { type Actor, at } from "./actor.ts";

type Part = readonly [amount: number, label: string];

/** A modifier with its working: `+4 Cha, +2 proficiency`. */
export interface Worked {
  readonly total: number;
  readonly working: string;
}

const PHYSICAL = ["str", "dex", "con"];
const TERM = /([+-]?)([^+-]+)/g;

/** Works out checks and saves as the dnd5e system does. */
export class Modifiers {
  /** Bonuses that are no fixed number, such as `1d4`. */
  readonly leftOut = new Set<string>();
  readonly #actor: Actor;
  readonly #proficiency: number;

  constructor(actor: Actor, proficiency: number) {
    this.#actor = actor;
    this.#proficiency = proficiency;
  }

  save(ability: string): Worked {
    const path = `system.abilities.${ability}`;
    const proficient = this.#has("diamondSoul") || this.#actor.number(`${path}.proficient`) > 0;
    return this.#worked(
      ability,
      [proficient ? this.#proficiency : 0, "proficiency"],
      [...this.#actor.formulas(`${path}.bonuses.save`, `${path}.save.roll.bonus`), ...this.#general("save")],
    );
  }

  skill(key: string, usualAbility: string): Worked {
    const path = `system.skills.${key}`;
    return this.#check(path, usualAbility, this.#actor.number(`${path}.value`), this.#general("skill"));
  }

  /** Undefined without proficiency in the tool. */
  tool(key: string): Worked | undefined {
    const path = `system.tools.${key}`;
    const training = this.#actor.number(`${path}.value`);
    return training < 1 ? undefined : this.#check(path, "int", this.#has("toolExpertise") ? 2 : training, []);
  }

  #check(path: string, usualAbility: string, training: number, bonuses: string[]): Worked {
    const named = at(this.#actor.file, `${path}.ability`);
    const ability = typeof named === "string" && /^[a-z]{3}$/.test(named) ? named : usualAbility;
    const abilityPath = `system.abilities.${ability}`;
    return this.#worked(ability, this.#trained(training, ability), [
      ...this.#actor.formulas(`${path}.bonuses.check`, `${path}.roll.bonus`),
      ...this.#actor.formulas(`${abilityPath}.bonuses.check`, `${abilityPath}.check.roll.bonus`),
      ...this.#general("check"),
      ...bonuses,
    ]);
  }

  #trained(training: number, ability: string): Part {
    const half = this.#proficiency / 2;
    if (training >= 2) return [2 * this.#proficiency, "expertise"];
    if (training >= 1) return [this.#proficiency, "proficiency"];
    if (this.#has("remarkableAthlete") && PHYSICAL.includes(ability)) return [Math.ceil(half), "Remarkable Athlete"];
    if (this.#has("jackOfAllTrades")) return [Math.floor(half), "Jack of All Trades"];
    return [training > 0 ? Math.floor(half) : 0, "half proficiency"];
  }

  #worked(ability: string, proficiency: Part, formulas: readonly string[]): Worked {
    const bonus = formulas.reduce((sum, formula) => sum + this.#worth(formula), 0);
    const extras: Part[] = [proficiency, [bonus, "bonus"]];
    const parts: Part[] = [
      [this.#abilityModifier(ability), ability.toUpperCase()],
      ...extras.filter(([amount]) => amount !== 0),
    ];
    return {
      total: parts.reduce((sum, [amount]) => sum + amount, 0),
      working: parts.map(([amount, label]) => `${signed(amount)} ${label}`).join(", "),
    };
  }

  /** A sum of whole numbers, ability modifiers and the proficiency bonus. Anything else counts for nothing. */
  #worth(formula: string): number {
    let sum = 0;
    for (const [, sign, term = ""] of formula.replace(/\s|\[[^[\]]*\]/g, "").matchAll(TERM)) {
      const ability = /^@abilities\.([a-z]{3})\.mod$/.exec(term)?.[1];
      const isProficiency = /^@(attributes\.)?prof$/.test(term);
      const amount = ability ? this.#abilityModifier(ability) : isProficiency ? this.#proficiency : Number(term);
      sum += sign === "-" ? -amount : amount;
    }
    if (Number.isInteger(sum)) return sum;
    this.leftOut.add(quoted(formula));
    return 0;
  }

  #general(roll: "check" | "save" | "skill"): string[] {
    return this.#actor.formulas(`system.bonuses.abilities.${roll}`, `system.rolls.ability.${roll}.bonus`);
  }

  #abilityModifier(ability: string): number {
    return Math.floor((this.#actor.number(`system.abilities.${ability}.value`, 10) - 10) / 2);
  }

  #has(feature: string): boolean {
    return this.#actor.number(`flags.dnd5e.${feature}`) > 0;
  }
}
