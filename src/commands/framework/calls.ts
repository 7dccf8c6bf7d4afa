import { look } from "../../domain/engine/procedure.ts";
import type { Who } from "../../domain/engine/question.ts";
import { sameValue } from "../../domain/engine/working-copy.ts";
import type { GameId } from "../../domain/rows/campaign.ts";
import type { Change } from "../../domain/rows/index.ts";
import type { Procedure } from "../../domain/rows/procedure.ts";
import type { Notice } from "../../views/message.ts";
import { callText, keyOfWho, type Wait } from "../../views/waits.ts";
import { HOUR } from "./clock.ts";
import type { Context } from "./context.ts";
import type { Game } from "./game.ts";
import { knownGms } from "./gm.ts";

/** The topic that stands while the GM has been told of rulings and has yet to look. */
const INBOX = "inbox";

/** A ruling this long after the last ping begins a new run of them, even if the inbox was never opened. */
const RUN_OF_RULINGS = 24 * HOUR;

const RULINGS: Wait = { key: INBOX, who: "gm", what: "A ruling", call: "A ruling waits in the GM's /inbox." };

export function waitsAt(ctx: Context, procedure: Procedure | undefined): Wait[] {
  const who = procedure?.open && look(ctx.draft, procedure)?.question.who;
  if (!who) return [];
  const { id, title } = procedure;
  return [{ key: id, who, what: ctx.kindOf(procedure).nameOf?.(ctx.draft, id) ?? title }];
}

/** All whom a game waits on, by its own account and at the questions of its procedures. The campaign waits on all. */
export function waitsOf(ctx: Context, id: GameId): Wait[] {
  const games = ctx.games.filter((game) => id === "campaign" || game.id === id);
  const open = ctx.draft.all("procedures", { open: true });
  return games.flatMap((game) => [
    ...game.waits(ctx.view),
    ...open.filter((each) => each.game === game.id).flatMap((each) => waitsAt(ctx, each)),
  ]);
}

/** What anyone may do waits on all who have played here, bar the GM. */
export function playersIn(ctx: Context, waits: readonly Wait[]): string[] {
  if (!waits.some(({ who }) => who === "anyone"))
    return waits.flatMap(({ who }) => (typeof who === "object" ? who.memberId : []));
  const gms = knownGms(ctx);
  return ctx.store.members.all(ctx.campaign.id).flatMap(({ id }) => (gms.includes(id) ? [] : id));
}

/** The users to ping for a wait. A GM who is already at the keyboard speaks for them all. */
export function usersFor(ctx: Context, who: Who): string[] {
  if (who === "anyone") return [];
  if (who !== "gm") return ctx.pingable([who.memberId]);
  return ctx.request.caller && ctx.isGm ? [] : ctx.pingable(knownGms(ctx));
}

/** Notes what a topic now holds, and gives those that it did not hold before. */
function newIn<T>({ store, campaign, now }: Context, topic: string, items: readonly T[], keyOf: (item: T) => string) {
  const known = store.calls.get(campaign.id, topic)?.keys ?? [];
  const keys = items.map(keyOf);
  if (sameValue(keys, known)) return [];
  if (keys.length > 0) store.calls.save({ campaignId: campaign.id, topic, keys, at: now });
  else store.calls.remove(campaign.id, topic);
  const seen = new Set(known);
  return items.filter((item) => !seen.has(keyOf(item)));
}

const waitKey = ({ key, who }: Wait): string => `${key} ${keyOfWho(who)}`;

/** A new row, or a blank that is filled in. */
const addsSomething = ({ kind, before }: Change): boolean =>
  kind !== "procedures" && (!before || Object.values(before).includes(null));

function hasNewRuling(ctx: Context, game: Game): boolean {
  const rulings = game
    .inbox(ctx.view, { memberId: "", isGm: true })
    .filter(({ rank }) => rank === "ruling" || rank === "loot");
  return newIn(ctx, `${game.id} rulings`, rulings, ({ id }) => id).length > 0;
}

/** Whether a topic has been left alone for this long. One stamped in the future was stamped by a clock gone wrong. */
export function isRested({ store, campaign, now }: Context, topic: string, span: number): boolean {
  const last = store.calls.get(campaign.id, topic);
  return !last || Math.abs(now - last.at) >= span;
}

export const stamp = ({ store, campaign, now }: Context, topic: string): void =>
  store.calls.save({ campaignId: campaign.id, topic, keys: [], at: now });

function newRulings(ctx: Context, games: readonly Game[]): Wait[] {
  // Reading an inbox is the costliest part of an action, and most of them can have added nothing to it.
  if (!ctx.saved.some(({ changes }) => changes.some(addsSomething))) return [];
  const arrived = games.filter((game) => hasNewRuling(ctx, game)).length > 0;
  if (!arrived || usersFor(ctx, "gm").length === 0 || !isRested(ctx, INBOX, RUN_OF_RULINGS)) return [];
  stamp(ctx, INBOX);
  return [RULINGS];
}

/** The GM has seen their inbox, so the next ruling is news again. */
export const endRunOfRulings = ({ store, campaign }: Context): void => store.calls.remove(campaign.id, INBOX);

/** The ids of those that have moved, and of those whose character has passed to another player. */
function proceduresTouched({ saved, draft }: Context): Set<string> {
  const ids = saved.flatMap(({ changes }) =>
    changes.flatMap(({ kind, id, before }) => {
      if (kind === "procedures") return id;
      const changedHands = kind === "characters" && before && "playerId" in before;
      return changedHands ? draft.all("procedures", { open: true, characterId: id }).map((each) => each.id) : [];
    }),
  );
  return new Set(ids);
}

/** The ping for whoever the action that has just been saved has left play waiting on, if it was not waiting before. */
export function newCall(ctx: Context): Notice | undefined {
  const games = ctx.gamesTouched;
  const awaited = games.flatMap((game) => newIn(ctx, game.id, game.waits(ctx.view), waitKey));
  // What an undo brings back was called for the first time round. A question that it reopens is asked anew.
  const isUndo = ctx.saved.some(({ state }) => state === "sealed");
  const called = [
    ...(isUndo ? [] : awaited),
    ...[...proceduresTouched(ctx)].flatMap((id) =>
      newIn(ctx, id, waitsAt(ctx, ctx.draft.get("procedures", id)), waitKey),
    ),
    ...newRulings(ctx, games),
  ].filter(({ who }) => usersFor(ctx, who).length > 0);
  if (called.length === 0) return undefined;
  return { text: callText(called), ping: [...new Set(called.flatMap(({ who }) => usersFor(ctx, who)))] };
}
