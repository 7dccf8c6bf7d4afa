import { changeGold, GOLD, requireUnusedName, setNumber } from "../../domain/campaign/characters.ts";
import { typedPurse } from "../../domain/coins.ts";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { type Character, LEVELS } from "../../domain/rows/campaign.ts";
import { EFFECTS, type EffectKind, MAX_EXHAUSTION } from "../../domain/rows/winter-turn.ts";
import { MODIFIER } from "../../domain/typed.ts";
import { PROMISES } from "../../domain/winter-turn/amending.ts";
import { PENALTIES } from "../../domain/winter-turn/benefits.ts";
import { rename } from "../../domain/winter-turn/by-hand.ts";
import {
  addEffect,
  EFFECT_RULES,
  effectOn,
  endEffect,
  exhaust,
  exhaustionOf,
} from "../../domain/winter-turn/effects.ts";
import { addDebt, addObligation, requireRoomForObligation } from "../../domain/winter-turn/obligations.ts";
import { characterOption } from "../framework/character-option.ts";
import { action } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { choice, coins, integer, text } from "../framework/options.ts";
import { edited } from "./editing.ts";

const SET_ELSEWHERE: readonly EffectKind[] = ["exhaustion", ...PROMISES];

const effect = (description: string) =>
  choice(
    description,
    EFFECTS.filter((kind) => !SET_ELSEWHERE.includes(kind)),
    (kind) => EFFECT_RULES[kind].name,
  );

function setExhaustion(ctx: Context, character: Character, levels: number): void {
  const added = levels - exhaustionOf(ctx.draft, character);
  if (added < 0) ctx.requireGm("clear exhaustion");
  exhaust(ctx.draft, character, added);
}

function lift(ctx: Context, character: Character, kind: EffectKind): void {
  const held = effectOn(ctx.draft, character, kind);
  if (!held) throw new Refusal(`"${EFFECT_RULES[kind].name}" is not on ${character.name}'s sheet.`);
  if (PENALTIES.includes(kind)) ctx.requireGm("lift a penalty");
  endEffect(ctx.draft, held);
}

export const edit = action({
  description: "Set a character's name, level, gold or modifiers, or add an effect or debt",
  options: {
    character: characterOption(),
    name: text("A new name"),
    level: integer("Their level", LEVELS),
    gold: text("The new total in their purse, such as 120 gp, or a change, such as +3 pp", 40),
    persuasion: integer("Their Persuasion modifier", MODIFIER),
    "con-save": integer("Their Constitution save modifier", MODIFIER),
    exhaustion: integer("Their levels of exhaustion (only the GM lowers it)", { min: 0, max: MAX_EXHAUSTION }),
    "add-effect": effect("A benefit or penalty that starts now"),
    "end-effect": effect("A benefit or penalty that ends now (only the GM ends a penalty)"),
    "add-debt": coins("A new debt, such as 50 gp. It is paid in /inbox", { ...GOLD, min: 1 }),
    "debt-for": text("What the new debt is for"),
    "add-thread": text("A matter for the GM to settle later, such as a favour owed", LIMITS.remarkLength),
  },
  run(ctx, { character, name, gold, exhaustion, ...given }) {
    const { draft } = ctx;
    ctx.actFor(character);
    if (given["debt-for"] && !given["add-debt"]) throw new Refusal("Say how much is owed in the add-debt option.");
    if (name) {
      requireUnusedName(draft, name, character);
      rename(draft, character, name);
    }
    setNumber(draft, character, "level", given.level);
    if (gold !== undefined) changeGold(draft, character, typedPurse("The gold", gold, character.gold) - character.gold);
    setNumber(draft, character, "persuasion", given.persuasion);
    setNumber(draft, character, "conSave", given["con-save"]);
    if (exhaustion !== undefined) setExhaustion(ctx, character, exhaustion);
    if (given["end-effect"]) lift(ctx, character, given["end-effect"]);
    if (given["add-effect"]) addEffect(draft, character, given["add-effect"]);
    if (given["add-debt"] || given["add-thread"]) requireRoomForObligation(draft, character);
    if (given["add-debt"]) addDebt(draft, character, given["add-debt"], given["debt-for"] ?? "an old debt");
    if (given["add-thread"]) addObligation(draft, character, { kind: "thread", text: given["add-thread"] });
    ctx.file({ summary: `${character.name}'s sheet is edited` });
    return edited(ctx, character, "campaign");
  },
});
