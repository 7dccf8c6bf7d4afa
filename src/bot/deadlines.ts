import { type Client, DiscordAPIError, type RESTPostAPIChannelMessageResult, Routes } from "discord.js";
import type { Logger } from "pino";
import type { Context, Runtime } from "../commands/framework/context.ts";
import type { Content, Shown } from "../commands/framework/reply.ts";
import { NO_INPUT } from "../commands/framework/request.ts";
import { trip } from "../commands/framework/trip.ts";
import { pauseClock } from "../commands/village/clock.ts";
import { wake } from "../commands/village/deadline.ts";
import type { Campaign } from "../db/campaigns.ts";
import type { Deadline } from "../db/deadlines.ts";
import { messagePayload } from "../views/payload.ts";
import { missingPermissions } from "./permissions.ts";
import { channelIdsOf } from "./request.ts";
import { filesIn } from "./responder.ts";

/** A poll that finds nothing is one probe of an index. */
export const DEADLINE_POLL_MS = 500;

/** After downtime, the deadlines that have piled up must crowd out neither players nor Discord's rate limit. */
const MOST_PER_POLL = 10;

/** How long a campaign is left alone after its deadline could not be saved. */
const RETRY_MS = 60_000;

const bodyOf = (content: Content) => ({ body: messagePayload(content), files: filesIn(content) });

/** Gives the poll that sends the village's reminders and resolves its weeks, in the servers that this process has. */
export function deadlinePoll(client: Client, runtime: Runtime, log: Logger): () => Promise<unknown> {
  const retryAt = new Map<string, number>();

  function post(channelId: string, content: Content) {
    const { body, files } = bodyOf(content);
    // discord.js repeats a request whose answer was lost. The nonce keeps that from posting twice.
    const once = { ...body, nonce: runtime.newId(), enforce_nonce: true };
    return client.rest.post(Routes.channelMessages(channelId), {
      body: once,
      files,
    }) as Promise<RESTPostAPIChannelMessageResult>;
  }

  function lacking(channelId: string): string | undefined {
    const channel = client.channels.cache.get(channelId);
    if (!channel || channel.isDMBased() || !client.user) return undefined;
    const held = channel.permissionsFor(client.user);
    return held ? missingPermissions(held.bitfield, channel.isThread()) : undefined;
  }

  /** Whether `/campaign new` has given the channel to another campaign since the board was last shown there. */
  async function isTaken(channelId: string, { id, guildId }: Campaign): Promise<boolean> {
    // An archived thread is not in the cache. If it cannot be fetched either, posting there fails and says why.
    const channel = await client.channels.fetch(channelId).catch(() => null);
    if (!channel || channel.isDMBased()) return false;
    return runtime.store.campaigns.playedIn(guildId, channelIdsOf(client, channel)).id !== id;
  }

  async function act({ campaign, deadline }: { campaign: Campaign; deadline: Deadline }): Promise<void> {
    const { channelId } = deadline;
    const place = { guildId: campaign.guildId, channelIds: [channelId] };
    const request = { ...place, caller: null, from: null, input: NO_INPUT, attachmentLimit: 0 };
    const again = <T>(handle: (ctx: Context) => T) => trip(runtime, request, "village", handle, campaign);

    retryAt.set(campaign.id, runtime.now() + RETRY_MS);
    const shown: Shown | undefined = again((ctx) => wake(ctx, deadline));
    retryAt.delete(campaign.id);
    if (!shown) return;
    // A reminder that is lost leaves its deadline standing.
    const giveUp = () => {
      if (!shown.notice?.ping) again((ctx) => pauseClock(ctx, "cannot-post"));
    };
    if (await isTaken(channelId, campaign)) return giveUp();

    // Always a new message: the last board may be deleted, or in a thread that has been archived.
    const posted = await post(channelId, shown).catch(async (error: unknown) => {
      if (!(error instanceof DiscordAPIError)) throw error;
      log.warn({ err: error, campaign: campaign.id }, "The village's board could not be posted");
      giveUp();
      const text = lacking(channelId);
      if (text) await post(channelId, { notice: { text: `I could not show /village board. ${text}` } });
    });
    if (posted && shown.later) {
      await client.rest.patch(Routes.channelMessage(channelId, posted.id), bodyOf(await shown.later(again)));
    }
  }

  return () => {
    const now = runtime.now();
    const ours = runtime.store.deadlines
      .waking(now)
      .filter(({ campaign }) => client.guilds.cache.get(campaign.guildId)?.available)
      .filter(({ campaign }) => (retryAt.get(campaign.id) ?? 0) <= now);
    const failed = (error: unknown) => log.warn({ err: error }, "A village deadline did not go through");
    return Promise.all(ours.slice(0, MOST_PER_POLL).map((due) => act(due).catch(failed)));
  };
}
