import * as z from "zod";
import { listOf } from "../../json.ts";

const amount = z.number().nullish();
const scores = listOf(z.object({ id: z.number(), value: amount }));
const purse = z.record(z.string(), amount).nullish();
const feature = z.object({ id: z.number(), requiredLevel: amount });

const modifier = z.object({
  type: z.string(),
  subType: z.string(),
  value: amount,
  /** The ability whose modifier is the value, or whose maximum is raised. */
  statId: amount,
  bonusTypes: listOf(z.number()),
  dice: z.object({ diceString: z.string().nullish() }).nullish(),
  restriction: z.string().nullish(),
  duration: z.unknown().optional(),
  requiresAttunement: z.boolean().nullish(),
  availableToMulticlass: z.boolean().nullish(),
  /** The feature or the kind of item that grants it. */
  componentId: amount,
});
export type Modifier = z.infer<typeof modifier>;

const characterClass = z.object({
  level: z.number(),
  isStartingClass: z.boolean().nullish(),
  definition: z.object({ classFeatures: listOf(feature) }).nullish(),
  classFeatures: listOf(z.object({ definition: feature })),
});

const item = z.object({
  equipped: z.boolean().nullish(),
  isAttuned: z.boolean().nullish(),
  currency: purse,
  definition: z.object({ id: z.number(), canAttune: z.boolean().nullish(), isConsumable: z.boolean().nullish() }),
});

/** As much of a character as is read, in version 5 of the character service. */
export const beyondFile = z.object({
  name: z.string(),
  stats: scores.refine((all) => all.length > 0),
  bonusStats: scores,
  overrideStats: scores,
  classes: listOf(characterClass),
  currencies: purse,
  inventory: listOf(item),
  modifiers: z.object({
    race: listOf(modifier),
    class: listOf(modifier),
    background: listOf(modifier),
    feat: listOf(modifier),
    item: listOf(modifier),
  }),
  /** What the player has set by hand. */
  characterValues: listOf(z.object({ typeId: z.number(), valueId: z.union([z.string(), amount]), value: z.unknown() })),
});
export type BeyondFile = z.infer<typeof beyondFile>;

function fromClasses({ classes, modifiers }: BeyondFile): Modifier[] {
  // The starting class comes last, to win any feature that two classes list.
  const ordered = classes.toSorted((a, b) => Number(a.isStartingClass === true) - Number(b.isStartingClass === true));
  const features = new Map(
    ordered.flatMap((owner) =>
      [...(owner.definition?.classFeatures ?? []), ...owner.classFeatures.map(({ definition }) => definition)].map(
        ({ id, requiredLevel }) => [id, { owner, level: requiredLevel ?? 1 }] as const,
      ),
    ),
  );
  return modifiers.class.filter(({ componentId, type, subType, availableToMulticlass }) => {
    const feature = features.get(componentId ?? Number.NaN);
    if (!feature) return true;
    const comesWithTheClass =
      type === "proficiency" &&
      feature.level === 1 &&
      (availableToMulticlass === false || subType.endsWith("saving-throws"));
    return feature.level <= feature.owner.level && !(comesWithTheClass && feature.owner.isStartingClass === false);
  });
}

function fromItems({ inventory, modifiers }: BeyondFile): Modifier[] {
  const equipped = inventory.filter((each) => each.equipped && (each.isAttuned || !each.definition.canAttune));
  const inUse = new Map(equipped.map((each) => [each.definition.id, each]));
  return modifiers.item.filter(({ componentId, requiresAttunement, duration }) => {
    const source = inUse.get(componentId ?? Number.NaN);
    return source && (source.isAttuned || !requiresAttunement) && !(source.definition.isConsumable && duration);
  });
}

/** The modifiers that hold. `isGranted` only says whether one came without a choice, and so is not looked at. */
export function modifiersInForce(file: BeyondFile): Modifier[] {
  const { race, background, feat } = file.modifiers;
  return [...race, ...background, ...feat, ...fromClasses(file), ...fromItems(file)];
}
