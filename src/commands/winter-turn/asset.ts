import type { Draft } from "../../domain/engine/draft.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { type Asset, PERKS, type Perk, TIERS } from "../../domain/rows/winter-turn.ts";
import { assetsOf, loseAsset, removeAsset, secureAsset, threatenAsset } from "../../domain/winter-turn/assets.ts";
import { PERK_BENEFITS } from "../../domain/winter-turn/benefits.ts";
import { enterAsset, rename } from "../../domain/winter-turn/by-hand.ts";
import { effectsOf } from "../../domain/winter-turn/effects.ts";
import { signed } from "../../domain/words.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, type Command } from "../framework/command.ts";
import { lookup } from "../framework/lookup.ts";
import { choice, flag, integer, required, text } from "../framework/options.ts";
import {
  descriptionOption,
  edited,
  newDescriptionOption,
  ownerOption,
  ownersInView,
  redescribe,
  requireGmMidTurn,
} from "./editing.ts";

const STATUS_LABELS = {
  threatened: "threatened (a second threat loses it)",
  safe: "no longer threatened (GM only)",
  lost: "lost or sold",
};
const STATUSES = Object.keys(STATUS_LABELS) as (keyof typeof STATUS_LABELS)[];

const assetOption = lookup<Asset>("Which asset", {
  noun: "asset",
  whenNone: "Add one with /asset add, or say whose it is in the character option.",
  among: (ctx) => ownersInView(ctx).flatMap((owner) => assetsOf(ctx.draft, owner)),
  label: ({ name, tier, characterId }, { draft }) => `${name} (${draft.need("characters", characterId).name}: ${tier})`,
});

function remindOfProspects(draft: Draft, character: Character): void {
  for (const { kind, personId } of effectsOf(draft, character)) {
    if (kind !== "prospect" || !personId) continue;
    const { name } = draft.need("people", personId);
    draft.aside(`If this asset is newly won, so is ${name}: make them a confidant or spouse with /bond edit.`);
  }
}

function setPerk(draft: Draft, asset: Asset, perk: Perk | null): void {
  if (perk !== asset.perk) draft.change(`${asset.name} gives ${perk ? PERK_BENEFITS[perk] : "nothing but income"}`);
  asset.perk = perk;
}

const add = action({
  description: "Add an inn, farm or other asset that earns a character gold each winter",
  options: {
    name: required(text("What it is called")),
    tier: required(choice("Modest assets roll 2d6 for income, and lucrative ones 3d6", TIERS)),
    character: characterOption(),
    description: descriptionOption,
  },
  run(ctx, { name, tier, character, description }) {
    ctx.actFor(character);
    enterAsset(ctx.draft, character, name, tier, description);
    remindOfProspects(ctx.draft, character);
    return edited(ctx, character);
  },
});

const edit = action({
  description: "Rename, describe or change an asset, or mark it threatened, safe or lost",
  options: {
    asset: required(assetOption),
    character: ownerOption,
    name: text("A new name"),
    description: newDescriptionOption,
    tier: choice("Its tier", TIERS),
    status: choice("What befalls it", STATUSES, (status) => STATUS_LABELS[status]),
    "next-roll": integer("What is added to its next income roll", { min: -2, max: 2 }),
    perk: choice("What it gives besides income", [...PERKS, "none"] as const, (perk) =>
      perk === "none" ? "nothing" : PERK_BENEFITS[perk],
    ),
    remove: flag("Strike it from the sheet, if it was entered by mistake"),
  },
  run(ctx, { asset, name, description, tier, status, "next-roll": omen, perk, remove }) {
    const { draft } = ctx;
    const character = draft.need("characters", asset.characterId);
    const gone = remove || status === "lost";
    ctx.actFor(character);
    if (status === "safe") ctx.requireGm("lift an asset's threat without its bill being paid in /inbox");
    // Its threat and its bill would go with it, and it could then be added again without them.
    if (asset.threatened && (gone || status === "threatened")) {
      ctx.requireGm(`take ${asset.name} off the sheet while it is threatened, unless its bill is first paid in /inbox`);
    }
    if (gone || status || tier || perk || omen !== undefined)
      requireGmMidTurn(ctx, character, "change more of an asset than its name");

    if (name) rename(draft, asset, name);
    redescribe(ctx, asset, description);
    if (tier && tier !== asset.tier) {
      asset.tier = tier;
      draft.change(`${asset.name} is now a ${tier} asset`);
    }
    if (omen !== undefined && omen !== asset.omen) {
      draft.change(`Next roll for ${asset.name} ${signed(asset.omen)} → ${signed(omen)}`);
      asset.omen = omen;
    }
    if (perk) setPerk(draft, asset, perk === "none" ? null : perk);
    if (remove) removeAsset(draft, asset);
    else if (status === "lost") loseAsset(draft, asset);
    else if (status === "threatened") threatenAsset(draft, asset);
    else if (status === "safe") secureAsset(draft, asset);
    return edited(ctx, character);
  },
});

export const asset: Command = {
  name: "asset",
  description: "The holdings that earn a character money each winter",
  subcommands: { add, edit },
};
