import { changeGold } from "../../domain/campaign/characters.ts";
import { typedPurse } from "../../domain/coins.ts";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { TIERS, type Turn } from "../../domain/rows/winter-turn.ts";
import { oneLine } from "../../domain/typed.ts";
import { describe, enterAsset, enterPerson, PERSON_KINDS, rename } from "../../domain/winter-turn/by-hand.ts";
import { gainedIn } from "../../domain/winter-turn/newcomers.ts";
import { hasBegun } from "../../domain/winter-turn/winters.ts";
import * as controls from "../../views/winter-turn/corrections.ts";
import { type Handler, OUT_OF_DATE, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import type { Reply } from "../framework/reply.ts";
import { present } from "../procedures.ts";

function ownTurn(ctx: Context, id: string): { turn: Turn; character: Character } {
  const turn = ctx.draft.need("turns", id);
  const character = ctx.draft.need("characters", turn.characterId);
  ctx.actFor(character);
  return { turn, character };
}

/** A form left open while the turn moved on holds an old total, which would hand back whatever has been paid since. */
function opening(ctx: Context, id: string, command: string) {
  const own = ownTurn(ctx, id);
  if (hasBegun(own.turn) || !ctx.draft.need("procedures", id).open) {
    throw new Refusal(`${own.character.name}'s turn is past its opening, so nothing was changed. Use ${command}.`);
  }
  return own;
}

/** Shows a correction on the turn's own message, where the table can see it. */
function redraw(ctx: Context, turn: Turn, what: string): Reply {
  const { draft } = ctx;
  const procedure = draft.need("procedures", turn.id);
  if (draft.changes().length > 0) procedure.log = [...procedure.log, ...draft.story];
  ctx.file({ game: "winter-turn", summary: `${procedure.title}: ${what}` });
  return present(ctx, procedure);
}

function pickedFrom<T extends string>(ctx: Context, key: string, values: readonly T[]): T {
  const value = values.find((each) => ctx.picked(key).includes(each));
  if (!value) throw new Refusal(OUT_OF_DATE);
  return value;
}

function typedDescription(ctx: Context, key = "description"): string {
  const typed = ctx.typed(key);
  return typed && oneLine("The description", typed, LIMITS.noteLength);
}

export const correctionHandlers: Handler[] = [
  on(controls.askGold, (ctx, id) => {
    const { turn, character } = opening(ctx, id, "/character edit");
    return { form: controls.goldForm(turn, character) };
  }),

  on(controls.sendGold, (ctx, id) => {
    const { turn, character } = opening(ctx, id, "/character edit");
    changeGold(ctx.draft, character, typedPurse("Gold", ctx.typed("gold"), character.gold) - character.gold);
    turn.openingGold = null;
    return redraw(ctx, turn, "Correct gold");
  }),

  on(controls.askPerson, (ctx, id) => ({ form: controls.personForm(opening(ctx, id, "/bond add").turn) })),

  on(controls.sendPerson, (ctx, id) => {
    const { turn, character } = opening(ctx, id, "/bond add");
    const { name } = enterPerson(ctx.draft, character, {
      name: oneLine("The name", ctx.typed("name")),
      kind: pickedFrom(ctx, "kind", PERSON_KINDS),
      dependent: ctx.picked("dependent").includes("yes"),
      description: typedDescription(ctx),
    });
    return redraw(ctx, turn, `Add ${name}`);
  }),

  on(controls.askAsset, (ctx, id) => ({ form: controls.assetForm(opening(ctx, id, "/asset add").turn) })),

  on(controls.sendAsset, (ctx, id) => {
    const { turn, character } = opening(ctx, id, "/asset add");
    const name = oneLine("The name", ctx.typed("name"));
    enterAsset(ctx.draft, character, name, pickedFrom(ctx, "tier", TIERS), typedDescription(ctx));
    return redraw(ctx, turn, `Add ${name}`);
  }),

  on(controls.askNames, (ctx, id, group) => {
    const form = controls.namesForm(ctx.draft, ownTurn(ctx, id).turn, group);
    if (!form) throw new Refusal("There is nothing left to rename here: it was removed or undone.");
    return { form };
  }),

  on(controls.sendNames, (ctx, id) => {
    const { turn } = ownTurn(ctx, id);
    for (const gained of gainedIn(ctx.draft, turn)) {
      const typed = ctx.typed(gained.id);
      if (!typed) continue;
      rename(ctx.draft, gained, oneLine("The name", typed));
      describe(ctx.draft, gained, typedDescription(ctx, controls.descriptionKey(gained.id)));
    }
    return redraw(ctx, turn, "Rename or describe");
  }),
];
