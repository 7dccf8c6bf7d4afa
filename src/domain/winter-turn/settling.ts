import { changeGold } from "../campaign/characters.ts";
import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Asset, Obligation } from "../rows/winter-turn.ts";
import { loseAsset, secureAsset } from "./assets.ts";
import { holdsOn, repair } from "./bonds.ts";
import { isPayable, wordingOf } from "./obligations.ts";
import { latestWinter, turnOf } from "./winters.ts";

function close(draft: Draft, obligation: Obligation, verb: string): void {
  if (!obligation.open) throw new Refusal("That has already been settled.");
  obligation.open = false;
  draft.change(`${verb}: ${wordingOf(draft, obligation)}`);
  const asset = obligation.assetId && draft.get("assets", obligation.assetId);
  if (asset) secureAsset(draft, asset);
  const person = obligation.personId && draft.get("people", obligation.personId);
  const { holds } = obligation;
  if (person && holds && holdsOn(draft, person, holds).length === 0) repair(draft, person, [holds]);
}

/** Pays a debt or an asset's bill in full. A bill paid lifts the threat from its asset. */
export function payDebt(draft: Draft, debt: Obligation): void {
  if (!isPayable(debt)) throw new Refusal("Gold cannot settle that. It waits on the GM.");
  close(draft, debt, "Paid");
  const debtor = draft.need("characters", debt.characterId);
  const winter = latestWinter(draft);
  const turn = winter?.open ? turnOf(draft, winter, debtor) : undefined;
  if (turn) turn.openingGold ??= debtor.gold;
  changeGold(draft, debtor, -debt.gold);
  if (!turn || ![turn.livingDebtId, turn.keepDebtId].includes(debt.id) || turn.refundable === null) return;
  // This winter's keep may yet come back, whether it was paid on time or late.
  turn.livingPaid += debt.gold;
  if (debt.id === turn.livingDebtId) turn.refundable += debt.gold;
}

/** The GM's word that a matter is over: a threat lifts, a debt is forgiven, a former spouse has `taken` an asset. */
export function resolveObligation(draft: Draft, obligation: Obligation, taken?: Asset): void {
  close(draft, obligation, isPayable(obligation) ? "Waived" : "Resolved");
  if (taken) loseAsset(draft, taken);
}

/** Forgives a debt, if there is one and it still stands. */
export function cancelDebt(draft: Draft, id: string | null): void {
  const debt = id ? draft.get("obligations", id) : undefined;
  if (debt?.open) resolveObligation(draft, debt);
}
