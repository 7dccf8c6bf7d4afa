import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import type { Asset, Perk, Tier } from "../rows/winter-turn.ts";
import { addObligation, closeObligationsAbout } from "./obligations.ts";
import { winterNumber } from "./winters.ts";

export const assetsOf = (draft: Draft, { id }: Character): Asset[] => draft.all("assets", { characterId: id });

/** For assets added by hand. The tables may go past the limit, so that it never holds up a turn. */
export function requireRoomForAsset(draft: Draft, character: Character): void {
  if (draft.hasRoom("assets", LIMITS.assetsPerCharacter, { characterId: character.id })) return;
  throw new Refusal(
    `${character.name} has ${LIMITS.assetsPerCharacter} assets, the most a sheet holds. Remove one with /asset edit.`,
  );
}

export function addAsset(draft: Draft, character: Character, name: string, tier: Tier, perk?: Perk): Asset {
  draft.change(`${character.name} gains a ${tier} asset: ${name}`);
  const unset = { description: "", threatened: false, omen: 0 };
  return draft.add("assets", { characterId: character.id, name, tier, perk: perk ?? null, ...unset });
}

function takeOffSheet(draft: Draft, asset: Asset): void {
  closeObligationsAbout(draft, asset);
  draft.remove("assets", asset);
}

/** Strikes an asset from the sheet as a correction, which spring does not count as a loss. */
export function removeAsset(draft: Draft, asset: Asset): void {
  takeOffSheet(draft, asset);
  draft.change(`${asset.name} is struck from the sheet`);
}

export function loseAsset(draft: Draft, asset: Asset): void {
  const { characterId, name } = asset;
  takeOffSheet(draft, asset);
  draft.add("lostAssets", { characterId, name, winter: winterNumber(draft) });
  draft.change(`${name} is lost`);
}

/** The first threat stops its profits until `bill` is paid. The next is the end of it. */
export function threatenAsset(draft: Draft, asset: Asset, bill?: number): void {
  if (asset.threatened) {
    loseAsset(draft, asset);
    return;
  }
  asset.threatened = true;
  draft.change(`${asset.name} is threatened, and earns nothing for now`);
  if (!bill) return;
  const owner = draft.need("characters", asset.characterId);
  addObligation(draft, owner, { kind: "bill", text: "the bill to save {name}", gold: bill, assetId: asset.id });
}

export function secureAsset(draft: Draft, asset: Asset): void {
  if (!asset.threatened) return;
  closeObligationsAbout(draft, asset);
  asset.threatened = false;
  draft.change(`${asset.name} is no longer threatened`);
}
