import { quoted, signed } from "../../../domain/words.ts";
import type { Check } from "../../skill-names.ts";
import { modifierOf, type Part, proficiencyAt, trained } from "../fifth-edition.ts";
import { type BeyondFile, type Modifier, modifiersInForce } from "./file.ts";

/** In the order of their ids, from 1. */
const ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
/** In the order of their ids, from 2. */
const SKILLS = "ath acr slt ste arc his inv nat rel ani ins med prc sur dec itm prf per".split(" ");

/** The `typeId` of each thing that a player can set by hand. */
const BY_HAND = {
  skill: { override: 23, bonuses: [24, 25], training: 26, ability: 27 },
  save: { override: 38, bonuses: [39, 40], training: 41 },
};
/** By hand, training is numbered from 1. */
const TRAININGS = [0, 0.5, 1, 2];
const PROFICIENCY_AS_BONUS = 1;
const USUAL_MAXIMUM = 20;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const highest = (values: readonly number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

/** Works out checks and saves as D&D Beyond's sheet does. */
export class Modifiers {
  readonly leftOut = new Set<string>();
  readonly #file: BeyondFile;
  readonly #all: Modifier[];
  readonly #abilityModifiers: number[];
  readonly #proficiency: number;

  constructor(file: BeyondFile, level: number) {
    this.#file = file;
    this.#all = modifiersInForce(file);
    this.#abilityModifiers = ABILITIES.map((_, place) => modifierOf(this.#score(place + 1)));
    this.#proficiency = proficiencyAt(level) + sum(this.#values("bonus", "proficiency-bonus"));
  }

  conSave(): Part[] {
    return this.#roll("save", 3, 3, ["constitution-saving-throws", "saving-throws"]);
  }

  check({ kind, name, key, ability }: Check): Part[] | undefined {
    const id = kind === "skill" ? SKILLS.indexOf(key) + 2 : undefined;
    const abilityId =
      this.#byHand(BY_HAND.skill.ability, id) ?? ABILITIES.findIndex((each) => each.startsWith(ability)) + 1;
    const own = name.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");
    if (kind === "tool" && this.#training([own]) < 1) return undefined;
    return this.#roll("skill", id, abilityId, [own, `${ABILITIES[abilityId - 1]}-ability-checks`, "ability-checks"]);
  }

  #roll(kind: keyof typeof BY_HAND, id: number | undefined, abilityId: number, subTypes: readonly string[]): Part[] {
    const { override, bonuses, training } = BY_HAND[kind];
    const total = this.#byHand(override, id);
    if (total !== undefined) return [[total, "set by hand"]];

    const level = TRAININGS[(this.#byHand(training, id) ?? 0) - 1] ?? this.#training(subTypes);
    const roundsUp = level < 1 && this.#matching("half-proficiency-round-up", subTypes).length > 0;
    const bonus = sum([
      ...this.#matching("bonus", subTypes).map((each) => this.#worth(each)),
      ...bonuses.map((typeId) => this.#byHand(typeId, id) ?? 0),
    ]);
    return [
      [this.#abilityModifiers[abilityId - 1] ?? 0, ABILITIES[abilityId - 1]?.slice(0, 3).toUpperCase() ?? ""],
      roundsUp ? [Math.ceil(this.#proficiency / 2), "half proficiency"] : trained(level, this.#proficiency),
      [bonus, "bonus"],
    ];
  }

  #training(subTypes: readonly string[]): number {
    const has = (type: string) => this.#matching(type, subTypes).some(({ restriction }) => !restriction);
    if (has("expertise") || has("twice-proficiency")) return 2;
    return has("proficiency") ? 1 : has("half-proficiency") ? 0.5 : 0;
  }

  #worth({ value, statId, bonusTypes, dice, restriction }: Modifier): number {
    const fixed = (value ?? 0) + (bonusTypes.includes(PROFICIENCY_AS_BONUS) ? this.#proficiency : 0);
    // Each feature that adds an ability's modifier, such as Aura of Protection, adds at least 1.
    const amount = fixed + (statId ? Math.max(1, this.#abilityModifiers[statId - 1] ?? 0) : 0);
    if (dice?.diceString) this.leftOut.add(quoted(dice.diceString));
    else if (restriction) this.leftOut.add(quoted(`${signed(amount)} ${restriction}`));
    return dice?.diceString || restriction ? 0 : amount;
  }

  #score(id: number): number {
    const [base, added, override] = [this.#file.stats, this.#file.bonusStats, this.#file.overrideStats].map(
      (scores) => scores.find((each) => each.id === id)?.value ?? 0,
    );
    const subType = `${ABILITIES[id - 1]}-score`;
    const raised = (base ?? 0) + sum(this.#values("bonus", subType));
    const capped = Math.min(raised, Math.max(base ?? 0, this.#maximum(id, subType)));
    return override || Math.max(capped + (added ?? 0), highest(this.#values("set", subType)));
  }

  /** A higher maximum is either a modifier of its own, or words beside the increase: "+4 to score maximum", "Maximum of 22". */
  #maximum(id: number, subType: string): number {
    const own = this.#matching("bonus", ["ability-score-maximum"]).filter(({ statId }) => statId === id);
    const worded = this.#matching("bonus", [subType]).flatMap(({ restriction }) =>
      restriction && /maximum/i.test(restriction) ? Number(/\d+/.exec(restriction)?.[0] ?? 0) : [],
    );
    const steps = [...own.map(({ value }) => value ?? 0), ...worded.filter((each) => each < USUAL_MAXIMUM / 2)];
    return Math.max(USUAL_MAXIMUM + sum(steps), highest(worded));
  }

  #matching(type: string, subTypes: readonly string[]): Modifier[] {
    return this.#all.filter((each) => each.type === type && subTypes.includes(each.subType));
  }

  #values(type: string, subType: string): number[] {
    return this.#matching(type, [subType]).map(({ value }) => value ?? 0);
  }

  #byHand(typeId: number, id: number | undefined): number | undefined {
    const found = this.#file.characterValues.find((each) => each.typeId === typeId && Number(each.valueId) === id);
    return typeof found?.value === "number" ? found.value : undefined;
  }
}
