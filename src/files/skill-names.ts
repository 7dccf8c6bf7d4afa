import { headingKey } from "./spreadsheet/sheet.ts";

/** One of 5e's skills or tools. `key` is what Foundry files it under. */
export interface Check {
  readonly kind: "skill" | "tool";
  readonly name: string;
  readonly key: string;
  readonly ability: string;
}

const skill = (name: string, key: string, ability: string): Check => ({ kind: "skill", name, key, ability });
const tool = (name: string, key: string): Check => ({ kind: "tool", name, key, ability: "int" });

export const PERSUASION = skill("Persuasion", "per", "cha");

/** Each check, then the other names that sheets give it. */
const CHECKS: readonly (readonly [Check, ...aliases: string[]])[] = [
  [skill("Acrobatics", "acr", "dex")],
  [skill("Animal Handling", "ani", "wis"), "handleanimal"],
  [skill("Arcana", "arc", "int")],
  [skill("Athletics", "ath", "str")],
  [skill("Deception", "dec", "cha"), "bluff"],
  [skill("History", "his", "int")],
  [skill("Insight", "ins", "wis"), "sensemotive"],
  [skill("Intimidation", "itm", "cha"), "intimidate"],
  [skill("Investigation", "inv", "int")],
  [skill("Medicine", "med", "wis"), "heal", "healing"],
  [skill("Nature", "nat", "int")],
  [skill("Perception", "prc", "wis")],
  [skill("Performance", "prf", "cha"), "perform"],
  [PERSUASION],
  [skill("Religion", "rel", "int")],
  [skill("Sleight of Hand", "slt", "dex")],
  [skill("Stealth", "ste", "dex")],
  [skill("Survival", "sur", "wis")],
  [tool("alchemist's supplies", "alchemist"), "alchemy"],
  [tool("brewer's supplies", "brewer"), "brewing"],
  [tool("calligrapher's supplies", "calligrapher"), "calligraphy"],
  [tool("carpenter's tools", "carpenter"), "carpentry"],
  [tool("cartographer's tools", "cartographer"), "cartography"],
  [tool("cobbler's tools", "cobbler"), "cobbling"],
  [tool("cook's utensils", "cook"), "cooking"],
  [tool("glassblower's tools", "glassblower"), "glassblowing"],
  [tool("jeweler's tools", "jeweler"), "jeweller", "jewelry", "jewellery"],
  [tool("leatherworker's tools", "leatherworker"), "leatherworking"],
  [tool("mason's tools", "mason"), "masonry", "stonemason", "stonemasonry"],
  [tool("painter's supplies", "painter"), "painting"],
  [tool("potter's tools", "potter"), "pottery"],
  [tool("smith's tools", "smith"), "smithing", "blacksmith", "blacksmithing"],
  [tool("tinker's tools", "tinker"), "tinkering"],
  [tool("weaver's tools", "weaver"), "weaving"],
  [tool("woodcarver's tools", "woodcarver"), "woodcarving"],
  [tool("disguise kit", "disg")],
  [tool("forgery kit", "forg")],
  [tool("herbalism kit", "herb"), "herbalist"],
  [tool("navigator's tools", "navg"), "navigation"],
  [tool("poisoner's kit", "pois")],
  [tool("thieves' tools", "thief"), "thief", "thievery"],
];

/** `Profession (cook)`, `Cook's utensils` and `Cook mod` all come to `cook`. */
const stemOf = (name: string): string =>
  headingKey(
    name
      .slice(0, 100)
      .replace(/\((str|dex|con|int|wis|cha)\)/i, "")
      .replace(/['’]s\b/i, "")
      .replace(/^(perform(?:ance)?) ?[(:].*/i, "$1"),
  )
    .replace(/(?<=.)(modifier|mod|bonus)$/, "")
    .replace(/^(profession|craft|knowledge)(?=.{4})|(?<=.)(tools|utensils|supplies|kit)$/g, "");

const CHECK_BY_STEM = new Map(
  CHECKS.flatMap(([check, ...aliases]) => [stemOf(check.name), ...aliases].map((stem) => [stem, check] as const)),
);

/** Other names of what 5e has no check for. */
const ALIASES = new Map([
  ["farming", "farmer"],
  ["caster", "casterlevel"],
]);

/** The same for all the names of one skill, such as `Craft (carpentry)` and `Carpenter's tools`. */
export function skillKey(name: string): string {
  const stem = stemOf(name);
  return CHECK_BY_STEM.get(stem)?.name ?? ALIASES.get(stem) ?? stem;
}

/** The nearest 5e check to a skill of any edition, if there is one. */
export function checkFor(name: string): Check | undefined {
  const stem = stemOf(name);
  return stem === "diplomacy" ? PERSUASION : CHECK_BY_STEM.get(stem);
}
