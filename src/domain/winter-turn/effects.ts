import type { Draft } from "../engine/draft.ts";
import type { Character } from "../rows/campaign.ts";
import { type Effect, type EffectKind, MAX_EXHAUSTION, type Person } from "../rows/winter-turn.ts";

interface EffectRule {
  readonly name: string;
  /** Follows the name of whoever gains it. */
  readonly onset: string;
  readonly untilNextWinter?: boolean;
}

export const EFFECT_RULES: Record<EffectKind, EffectRule> = {
  rested: { name: "Well rested", onset: "is well rested until next winter", untilNextWinter: true },
  grief: { name: "Grief", onset: "grieves until next winter", untilNextWinter: true },
  loneliness: { name: "Loneliness", onset: "is lonely until next winter", untilNextWinter: true },
  exhaustion: { name: "Exhaustion", onset: "is exhausted" },
  stranded: { name: "Stranded", onset: "is stranded for the winter", untilNextWinter: true },
  "faction-broker": { name: "A faction's broker", onset: "adds 4 to every later Build Assets roll" },
  "private-broker": { name: "A private broker", onset: "has advantage on every later Build Assets roll" },
  prospect: { name: "A prospect", onset: "has a prospect, to be won with the next asset" },
  ward: { name: "A ward", onset: "has a ward in tow for spring's first adventure", untilNextWinter: true },
};

export const effectsOf = (draft: Draft, { id }: Character): Effect[] => draft.all("effects", { characterId: id });

export const effectOn = (draft: Draft, character: Character, kind: EffectKind): Effect | undefined =>
  effectsOf(draft, character).find((effect) => effect.kind === kind);

/** Effects never stack, except that each prospect or ward is a person of their own. For exhaustion, see `exhaust`. */
export function addEffect(draft: Draft, character: Character, kind: EffectKind, person?: Person): void {
  if (!person && effectOn(draft, character, kind)) return;
  draft.add("effects", { characterId: character.id, kind, levels: 1, personId: person?.id ?? null });
  draft.change(`${character.name} ${EFFECT_RULES[kind].onset}`);
}

export function endEffect(draft: Draft, effect: Effect): void {
  draft.remove("effects", effect);
  draft.change(`${EFFECT_RULES[effect.kind].name} ends for ${draft.need("characters", effect.characterId).name}`);
}

export const exhaustionOf = (draft: Draft, character: Character): number =>
  effectOn(draft, character, "exhaustion")?.levels ?? 0;

/** Adds levels of exhaustion, or takes them away if negative. They last until someone clears them. */
export function exhaust(draft: Draft, character: Character, added: number): void {
  const effect = effectOn(draft, character, "exhaustion");
  const before = effect?.levels ?? 0;
  const levels = Math.max(0, Math.min(before + added, MAX_EXHAUSTION));
  if (levels === before) return;
  if (!effect) draft.add("effects", { characterId: character.id, kind: "exhaustion", levels, personId: null });
  else if (levels === 0) draft.remove("effects", effect);
  else effect.levels = levels;
  draft.change(`${character.name}'s exhaustion ${before} → ${levels}`);
}

export const isStranded = (draft: Draft, character: Character): boolean => !!effectOn(draft, character, "stranded");

/** Grief and loneliness carry the same penalties, and both forbid a new true love. */
export const isHeartsick = (draft: Draft, character: Character): boolean =>
  effectsOf(draft, character).some(({ kind }) => kind === "grief" || kind === "loneliness");

export const wardsOf = (draft: Draft, character: Character): Person[] =>
  effectsOf(draft, character).flatMap(
    ({ kind, personId }) => (kind === "ward" && personId && draft.get("people", personId)) || [],
  );

export function expireEffects(draft: Draft): void {
  for (const effect of draft.all("effects")) if (EFFECT_RULES[effect.kind].untilNextWinter) endEffect(draft, effect);
}
