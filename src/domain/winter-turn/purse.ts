import { changeGold } from "../campaign/characters.ts";
import type { Draft } from "../engine/draft.ts";
import type { Option } from "../engine/question.ts";
import type { Scene } from "../engine/scene.ts";
import type { Character } from "../rows/campaign.ts";
import type { Obligation, Turn } from "../rows/winter-turn.ts";
import { capitalised, gp } from "../words.ts";
import { turnIn } from "./hero.ts";
import { addDebt } from "./obligations.ts";

export const earn = (scene: Scene, gold: number): void =>
  changeGold(scene, scene.need("characters", turnIn(scene).characterId), gold);

export const spend = (scene: Scene, gold: number): void => earn(scene, -gold);

/** How far the purse has moved since the turn began, by whatever means. The end of the winter fixes it. */
export function goldChangeIn(draft: Draft, turn: Turn): number {
  if (!draft.need("winters", turn.winterId).open) return turn.netGold;
  const { gold } = draft.need("characters", turn.characterId);
  return gold - (turn.openingGold ?? gold);
}

/** `reason` follows "150 gp for". */
export type Bill = readonly [gold: number, reason: string];

/** A bill that has been rolled is owed, if spring comes before it is answered. */
export function oweIfCutShort(scene: Scene, bill: Bill): void {
  const { characterId } = turnIn(scene);
  scene.ifCutShort((draft) => addDebt(draft, draft.need("characters", characterId), ...bill));
}

/** Rolls 1d6 times `times`. */
export function rollBill(scene: Scene, times: number, reason: string): Bill {
  const bill = [scene.roll("cost", { label: capitalised(reason), dice: "1d6", times }), reason] as const;
  oweIfCutShort(scene, bill);
  return bill;
}

/** For a cost with no way out: what the purse cannot cover becomes a debt. */
export function payOrOwe(scene: Scene, hero: Character, [gold, reason]: Bill): Obligation | undefined {
  const shortfall = gold - hero.gold;
  spend(scene, Math.min(gold, hero.gold));
  return shortfall > 0 ? addDebt(scene, hero, shortfall, reason) : undefined;
}

export const tooDear = (hero: Character, gold: number): string | undefined =>
  gold > hero.gold ? `${hero.name} has only ${gp(hero.gold)}` : undefined;

export const payOption = (hero: Character, gold: number): Option<"pay"> => ({
  id: "pay",
  label: `Pay ${gp(gold)}`,
  tone: "primary",
  barred: tooDear(hero, gold),
});

/**
 * Asks the player to pay or else, and takes the gold if they do. A refusal that kills or destroys is asked even of an
 * empty purse, since a friend may yet fill it.
 */
export function offerToPay(scene: Scene, hero: Character, gold: number, prompt: string, or: Omit<Option, "id">) {
  const options = [payOption(hero, gold), { ...or, id: "refuse" }];
  const paid = scene.ask("pay", { prompt, options, preview: true, always: or.tone === "danger" }) === "pay";
  if (paid) spend(scene, gold);
  else scene.tell(tooDear(hero, gold) ? `You cannot find ${gp(gold)}.` : "You keep your purse shut.");
  return paid;
}
