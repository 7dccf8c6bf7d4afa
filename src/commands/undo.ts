import type { JournalEntry } from "../db/journal.ts";
import { type Headline, UNDO_REACH } from "../db/undo.ts";
import { look } from "../domain/engine/procedure.ts";
import { builtOn, isIntact, revert } from "../domain/engine/undo.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Procedure } from "../domain/rows/procedure.ts";
import { procedureMessage } from "../views/procedure.ts";
import { confirmUndo, doerOf, undoneMessage, undoPreview } from "../views/undo.ts";
import { switchBack } from "./campaign/switch.ts";
import { action, type Command, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { lookup } from "./framework/lookup.ts";
import { post, postPrivately, type Reply, type Shown, showPrivately } from "./framework/reply.ts";

/** What the caller may ask to undo, newest first: for a GM anything, and for a player their latest that stands. */
function candidates(ctx: Context, count: number): Headline[] {
  if (ctx.isGm) return ctx.store.undo.standing(ctx.campaign.id, count);
  const last = ctx.store.undo.lastBy(ctx.campaign.id, ctx.member.id);
  return last ? [last] : [];
}

/** The entry, if the caller may undo it and nothing since has built on it. */
function undoable(ctx: Context, number: number): JournalEntry {
  const entry = ctx.store.undo.entry(ctx.campaign.id, number);
  if (entry?.state !== "standing") throw new Refusal("That is already undone, or was in another campaign.");
  const { isGm } = ctx;
  if (!isGm && (entry.secret || candidates(ctx, 1)[0]?.number !== number)) {
    throw new Refusal("You can undo only your own last action. Ask the GM to undo this one.");
  }
  if (!isGm && entry.rolled.length > 0) throw new Refusal("Your last action rolled dice, so only the GM can undo it.");

  if (entry.kind === "restore") ctx.requireGm("undo a restore");

  const since = ctx.store.undo.standingSince(entry);
  const blocker = entry.kind === "restore" ? since[0] : builtOn(ctx.draft, entry, since);
  if (blocker) {
    const named =
      blocker.secret && !isGm ? "something that the GM did" : `"${blocker.summary}", by ${doerOf(ctx.view, blocker)}`;
    throw new Refusal(
      `A later action builds on that one: ${named}. ${isGm ? "Undo it" : "The GM must undo it"} first.`,
    );
  }
  if (since.length === UNDO_REACH) {
    throw new Refusal(`That is ${UNDO_REACH} or more actions ago, too far back to undo.`);
  }
  return entry;
}

/** Shows the table the choice that is open again: a question, or whatever its game shows. */
function reopening(ctx: Context, entry: JournalEntry, reopened: Procedure | undefined): Shown {
  if (reopened) {
    const message = procedureMessage(ctx.view, reopened, look(ctx.draft, reopened));
    return { ...post(message), notice: { text: `Undone: ${entry.summary}` } };
  }
  return ctx.game(entry.game)?.afterUndo(ctx, entry) ?? post(undoneMessage(entry));
}

function takeBack(ctx: Context, entry: JournalEntry): Reply {
  if (entry.kind === "restore") return switchBack(ctx, entry);
  if (!isIntact(ctx.draft, entry)) {
    throw new Refusal("What that action changed has changed again, so it cannot be undone.");
  }
  const { game, characterId, secret } = entry;
  const reopened = revert(ctx.draft, entry).find(({ open }) => open);
  ctx.store.undo.markUndone(entry);
  const summary = `Undone: ${entry.summary}`;
  ctx.draft.aside(summary);
  ctx.file({ game, characterId, secret, summary });
  const reply = secret ? showPrivately(ctx, undoneMessage(entry)) : reopening(ctx, entry, reopened);
  ctx.save("sealed");
  return reply;
}

const earlierAction = lookup("An earlier action (the latest, if left out)", {
  noun: "recent action",
  among: (ctx) =>
    candidates(ctx, UNDO_REACH).map((entry) => ({ ...entry, id: String(entry.number), name: entry.summary })),
  label: (entry, ctx) => `${entry.summary} (${doerOf(ctx.view, entry)})`,
});

export const undo: Command = {
  name: "undo",
  action: action({
    description: "Take back an action, after seeing what will go",
    options: { action: earlierAction },
    run(ctx, { action = candidates(ctx, 1)[0] }) {
      if (action) return postPrivately(undoPreview(ctx.view, undoable(ctx, action.number)));
      throw new Refusal(
        ctx.isGm ? "There is nothing to undo." : "You have no action to undo. The GM can undo earlier ones.",
      );
    },
  }),
  handlers: [on(confirmUndo, (ctx, number) => takeBack(ctx, undoable(ctx, number)))],
};
