import { createHash } from "node:crypto";
import type { Campaign } from "../../db/campaigns.ts";
import type { LiveMessage } from "../../db/live-messages.ts";
import type { Letter } from "../../db/outbox.ts";
import { look } from "../../domain/engine/procedure.ts";
import { Refusal } from "../../domain/refusal.ts";
import { movedNotice, OUTLIVED, UNDONE } from "../../views/delivery.ts";
import type { Live, Message, Notice } from "../../views/message.ts";
import { procedureMessage } from "../../views/procedure.ts";
import { Context, type Runtime } from "./context.ts";
import type { Draw } from "./game.ts";
import { overviewSheet } from "./overview.ts";
import type { Drawn } from "./reply.ts";
import { unasked } from "./request.ts";

/** Where a message is. */
export type Address = Pick<LiveMessage, "guildId" | "channelId" | "messageId">;

/** The live things that belong to no one game. */
const SHARED: Readonly<Record<string, Draw>> = {
  ...overviewSheet.live,
  procedure(ctx, id, page) {
    const procedure = ctx.draft.need("procedures", id);
    return { message: procedureMessage(ctx.view, procedure, look(ctx.draft, procedure), page) };
  },
};

export const thingOf = ({ kind, id }: Live): string => `${kind}|${id}`;

const placeOf = ({ channelId }: Campaign): string => channelId ?? "";

/** Of what a message shows. */
export const digestOf = ({ game, title, body, fields, footer, rows }: Message): string =>
  createHash("sha1")
    .update(JSON.stringify([game, title, body, fields, footer, rows]))
    .digest("base64");

/** A live thing as it now stands, unless it is gone. */
export function draw(ctx: Context, thing: string, page = 0): Drawn | undefined {
  const [kind = "", id = ""] = thing.split("|");
  const declared = [SHARED, ...ctx.games.map(({ live }) => live)].find((kinds) => kind in kinds)?.[kind];
  try {
    return declared?.(ctx, id, page);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function edit({ store, newId }: Runtime, { guildId, channelId, messageId }: Address, letter: Partial<Letter>): void {
  store.outbox.add({ id: newId(), kind: "edit", campaignId: null, guildId, channelId, messageId, ...letter });
}

/** A message loses its buttons and is live no more. An `edit` leaves only the notice, and a `note` the embed too. */
export function retire(runtime: Runtime, at: Address, kind: "edit" | "note", notice: Notice): void {
  runtime.store.live.remove(at.messageId);
  edit(runtime, at, { kind, content: { notice } });
}

/** Notes what a public message now shows. If that is a live thing, the thing's last message is made to point to it. */
export function noteShown(runtime: Runtime, campaign: Campaign, at: Address, message: Message | undefined): void {
  const { store } = runtime;
  store.outbox.removeEditsOf(at.messageId);
  const live = message?.live;
  if (!live) {
    store.live.remove(at.messageId);
    return;
  }

  const name = { guildId: at.guildId, place: placeOf(campaign), thing: thingOf(live) };
  const older = store.live.of(name);
  if (older && older.messageId !== at.messageId) retire(runtime, older, "edit", movedNotice(message.title, at));
  const shows = { page: live.page ?? 0, digest: digestOf(message), final: message.final ?? false };
  store.live.save({ ...at, ...name, ...shows, campaignId: campaign.id });
  // Play may have moved on while the message was on its way.
  store.reviews.ask(at.guildId);
}

/** Has a live message drawn again, since nobody can say what it shows. */
export function doubt({ store }: Runtime, messageId: string): void {
  const message = store.live.get(messageId);
  if (!message) return;
  store.live.save({ ...message, digest: "", final: false });
  store.reviews.ask(message.guildId);
}

function reviewMessage(runtime: Runtime, shown: LiveMessage, ctx: Context | undefined): void {
  const { live, outbox } = runtime.store;
  const message = ctx && draw(ctx, shown.thing, shown.page)?.message;
  if (!message) {
    // What has gone from a campaign that is still there was undone.
    if (ctx?.campaign.id === shown.campaignId) retire(runtime, shown, "edit", UNDONE);
    else retire(runtime, shown, "note", OUTLIVED);
    return;
  }
  const campaignId = ctx.campaign.id;
  const final = message.final ?? false;
  const isTrue = (final && shown.final) || digestOf(message) === shown.digest;
  if (!isTrue && !outbox.hasEditOf(shown.messageId))
    edit(runtime, shown, { campaignId, thing: shown.thing, page: shown.page });
  const now = { ...shown, campaignId, final: isTrue && final };
  if (now.campaignId !== shown.campaignId || now.final !== shown.final) live.save(now);
}

/**
 * Draws a server's live messages again, and stores an edit for each that no longer tells the truth. No rule says what
 * it has outdated: every write asks for this. One that cannot be drawn is given to `failed`, and stops no other.
 */
export function review(runtime: Runtime, guildId: string, failed: (error: unknown) => void): void {
  const { store } = runtime;
  const asked = store.reviews.take(guildId);
  if (!asked) return;
  const campaigns = store.campaigns.ofGuild(guildId);
  const contexts = new Map<string, Context>();
  for (const shown of store.live.toReview(asked)) {
    const campaign = campaigns.find((each) => placeOf(each) === shown.place);
    if (campaign && !contexts.has(shown.place)) {
      contexts.set(shown.place, new Context(runtime, unasked(guildId, shown.channelId), "campaign", campaign));
    }
    try {
      reviewMessage(runtime, shown, contexts.get(shown.place));
    } catch (error) {
      failed(error);
    }
  }
  if (!asked.thorough) return;
  for (const report of campaigns.flatMap(({ id }) => store.reports.takeUndone(id))) {
    retire(runtime, { ...report, guildId }, "edit", UNDONE);
  }
}
