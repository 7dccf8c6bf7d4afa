import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Obligation } from "../../domain/rows/winter-turn.ts";
import { oneLine } from "../../domain/typed.ts";
import { exhaust } from "../../domain/winter-turn/effects.ts";
import { payDebt, resolveObligation } from "../../domain/winter-turn/settling.ts";
import type { Control } from "../../views/control.ts";
import { storyMessage } from "../../views/story.ts";
import * as controls from "../../views/winter-turn/obligations.ts";
import { type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { type Reply, type Shown, showPrivately } from "../framework/reply.ts";
import { showInbox } from "../inbox.ts";

const stale = (ctx: Context, page: number): Shown => ({
  ...showInbox(ctx, page),
  notice: { text: "That has been settled or changed since, so nothing was done. Here is how things stand." },
});

function settled(ctx: Context, characterId: string, page: number): Shown {
  ctx.file({ game: "winter-turn", characterId });
  const { name } = ctx.draft.need("characters", characterId);
  return { ...showInbox(ctx, page), followUp: { message: storyMessage("winter-turn", name, ctx.draft.story) } };
}

/** A control for the GM alone, on an obligation that must still be open. */
const onRuling = <Rest extends number[]>(
  control: Control<[string, number, ...Rest]>,
  rule: (ctx: Context, obligation: Obligation, page: number, ...rest: Rest) => Reply,
): Handler =>
  on(control, (ctx, id, page, ...rest) => {
    ctx.requireGm("rule on that");
    const obligation = ctx.draft.get("obligations", id);
    return obligation?.open ? rule(ctx, obligation, page, ...rest) : stale(ctx, page);
  });

/** The controls on the inbox's debts and rulings. Each goes back to the inbox. */
export const obligationHandlers: Handler[] = [
  on(controls.pay, (ctx, id, page) => {
    const debt = ctx.draft.get("obligations", id);
    if (!debt?.open) return stale(ctx, page);
    ctx.actFor(ctx.draft.need("characters", debt.characterId));
    payDebt(ctx.draft, debt);
    return settled(ctx, debt.characterId, page);
  }),

  on(controls.readWhole, (ctx, id, page) =>
    showPrivately(ctx, controls.matterMessage(ctx.draft, ctx.draft.need("obligations", id), page)),
  ),

  onRuling(controls.resolve, (ctx, obligation, page) => {
    resolveObligation(ctx.draft, obligation);
    if (obligation.kind === "divorce") ctx.draft.tell("In the end, nothing is taken.");
    return settled(ctx, obligation.characterId, page);
  }),

  onRuling(controls.askOutcome, (_, obligation, page) => ({ form: controls.outcomeForm(obligation, page) })),

  onRuling(controls.sendOutcome, (ctx, obligation, page) => {
    const outcome = oneLine("The outcome", ctx.typed("outcome"), LIMITS.noteLength);
    resolveObligation(ctx.draft, obligation);
    ctx.draft.tell(obligation.kind === "divorce" ? `Taken: ${outcome}` : outcome);
    return settled(ctx, obligation.characterId, page);
  }),

  onRuling(controls.listAssets, (ctx, obligation, page, listPage) =>
    showPrivately(ctx, controls.assetPicker(ctx.draft, obligation, page, listPage)),
  ),

  onRuling(controls.takeAsset, (ctx, obligation, page) => {
    const asset = ctx.draft.get("assets", ctx.picked()[0] ?? "");
    if (asset?.characterId !== obligation.characterId) throw new Refusal("That asset is already gone. Pick another.");
    resolveObligation(ctx.draft, obligation, asset);
    return settled(ctx, obligation.characterId, page);
  }),

  onRuling(controls.askNote, (_, obligation, page) => ({ form: controls.noteForm(obligation, page) })),

  onRuling(controls.sendNote, (ctx, obligation, page) => {
    obligation.note = ctx.typed("note").slice(0, LIMITS.noteLength);
    ctx.file({ game: "winter-turn", characterId: obligation.characterId, summary: "A private note", secret: true });
    return showInbox(ctx, page);
  }),

  on(controls.clearExhaustion, (ctx, id, shown, cleared, page) => {
    ctx.requireGm("clear exhaustion");
    const effect = ctx.draft.get("effects", id);
    if (effect?.levels !== shown) return stale(ctx, page);
    exhaust(ctx.draft, ctx.draft.need("characters", effect.characterId), -cleared);
    return settled(ctx, effect.characterId, page);
  }),
];
