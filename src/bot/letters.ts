import { type APIMessage, type Client, RESTJSONErrorCodes, Routes } from "discord.js";
import type { Logger } from "pino";
import { CANNOT_POST, pauseClock } from "../commands/framework/clock.ts";
import type { Runtime } from "../commands/framework/context.ts";
import { type Address, retire } from "../commands/framework/live.ts";
import type { Again, Content, Later } from "../commands/framework/reply.ts";
import { unasked } from "../commands/framework/request.ts";
import { neverActing } from "../commands/framework/slow-work.ts";
import { transact } from "../commands/framework/transact.ts";
import { DISPLACED } from "../views/delivery.ts";
import type { Linker } from "../views/mentions.ts";
import { isRefusal, type Messages } from "./messages.ts";
import { type Opened, openLetter, UNLINKED } from "./opened-letter.ts";
import { attachable, missingPermissions } from "./permissions.ts";
import type { CommandIds } from "./registration.ts";
import { channelIdsOf } from "./request.ts";
import { filesIn, payloadOf } from "./responder.ts";

const GONE: readonly unknown[] = [RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel];

/** Gives the function that sends one letter outside any interaction. It throws if that is worth trying again. */
export function letterSender(
  client: Client,
  runtime: Runtime,
  messages: Messages,
  commandIds: CommandIds,
  log: Logger,
) {
  const { store } = runtime;

  /** For a few minutes Discord takes a `nonce` only once, so a request that is repeated posts nothing twice. */
  const post = (channelId: string, content: Content, link: Linker, nonce: string) =>
    client.rest.post(Routes.channelMessages(channelId), {
      body: { ...payloadOf(content, link), nonce, enforce_nonce: true },
    }) as Promise<APIMessage>;

  function patch({ channelId, messageId }: Address, content: Content, { letter, link }: Opened) {
    const payload = payloadOf(content, link);
    const body = letter.kind === "note" ? { ...payload, embeds: undefined, attachments: undefined } : payload;
    return client.rest.patch(Routes.channelMessage(channelId, messageId), { body, files: filesIn(content) });
  }

  function standingIn(channelId: string) {
    const channel = client.channels.cache.get(channelId);
    if (!channel || channel.isDMBased() || !client.user) return undefined;
    const held = channel.permissionsFor(client.user)?.bitfield;
    return held === undefined ? undefined : { held, inThread: channel.isThread() };
  }

  const actingFor =
    ({ letter, channelId, campaign }: Opened): Again =>
    (handle) =>
      transact(runtime, unasked(letter.guildId, channelId), letter.game ?? "campaign", handle, campaign);

  /** Whether `/campaign new` has given the channel to another campaign since the letter's own was played there. */
  async function isTaken({ letter, channelId }: Opened): Promise<boolean> {
    // An archived thread is not in the cache. If it cannot be fetched either, posting there fails and says why.
    const channel = await client.channels.fetch(channelId).catch(() => null);
    if (!channel || channel.isDMBased()) return false;
    return store.campaigns.foundIn(letter.guildId, channelIdsOf(client, channel))?.id !== letter.campaignId;
  }

  /** No deadline runs on what nobody could see. A reminder that is refused leaves its deadline standing. */
  function giveUp(opened: Opened): void {
    const { id, kind, game } = opened.letter;
    if (store.outbox.get(id) && kind === "deadline" && game) {
      actingFor(opened)((ctx) => {
        pauseClock(ctx, game, CANNOT_POST);
        // Whatever else the deadline had to post would be refused too.
        const owed = store.outbox.postsOwedTo(ctx.campaign.id).flatMap((other) => store.outbox.get(other) ?? []);
        for (const other of owed) if (other.kind === kind && other.game === game) store.outbox.remove(other.id);
      });
    }
    store.bookkeeping(() => store.outbox.remove(id));
  }

  /** One campaign's play is never shown in another's channel, where its buttons would not work. */
  function leave(opened: Opened): void {
    const { guildId, channelId, messageId } = opened.letter;
    giveUp(opened);
    if (messageId) store.bookkeeping(() => retire(runtime, { guildId, channelId, messageId }, "note", DISPLACED));
  }

  async function refused(opened: Opened, code: unknown): Promise<void> {
    const { letter, channelId, message } = opened;
    const { messageId } = letter;
    giveUp(opened);
    // Any other is tried again at the next change, by when the thread may be open or the permission back.
    if (messageId && (GONE.includes(code) || message?.final)) store.bookkeeping(() => store.live.remove(messageId));
    const standing = letter.game && standingIn(channelId);
    const missing = standing && missingPermissions(standing.held, standing.inThread);
    if (!missing) return;
    const notice = { text: `I could not show ${message?.title ?? "a deadline"}. ${missing}` };
    // It may lack the means to say so, too.
    await post(channelId, { notice }, UNLINKED, runtime.newId()).catch(() => undefined);
  }

  async function deliver(opened: Opened): Promise<Address> {
    const { letter, channelId } = opened;
    const { guildId, messageId } = letter;
    const at = {
      guildId,
      channelId,
      messageId: messageId ?? (await post(channelId, opened, opened.link, letter.id)).id,
    };
    if (messageId) await patch(at, opened, opened);
    // An edit that was called off on its way has been overtaken by a press or a newer copy.
    if (!messageId || store.outbox.get(letter.id)) messages.arrived({ ...opened, at });
    else messages.doubt(messageId);
    return at;
  }

  async function finish(opened: Opened, later: Later, at: Address): Promise<void> {
    const content = { ...(await later(neverActing(actingFor(opened)))), notice: opened.notice };
    const held = standingIn(at.channelId)?.held;
    if (!messages.stillShows(at.messageId, opened.message)) return;
    await messages.editing(at.messageId, () =>
      patch(at, held === undefined ? content : attachable(held, content), opened),
    );
  }

  /** Gives what is still to be added to the message, which need hold up no other letter. */
  return async (id: string): Promise<(() => Promise<void>) | undefined> => {
    const opened = openLetter(runtime, commandIds, id, log);
    if (!opened) return undefined;
    if ((opened.letter.game || opened.letter.thing) && (await isTaken(opened))) return void leave(opened);
    try {
      const at = await messages.editing(opened.letter.messageId ?? undefined, () => deliver(opened));
      const { later } = opened;
      return later && (() => finish(opened, later, at));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      // Anyone may delete a message, and that is no concern of the host's.
      const level = error.code === RESTJSONErrorCodes.UnknownMessage ? "debug" : "warn";
      log[level]({ err: error, campaign: opened.letter.campaignId }, "Discord refused a message");
      return void (await refused(opened, error.code));
    }
  };
}
