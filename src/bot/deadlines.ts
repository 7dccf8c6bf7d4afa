import { type Client, DiscordAPIError } from "discord.js";
import type { Logger } from "pino";
import type { Context, Runtime } from "../commands/framework/context.ts";
import type { Shown } from "../commands/framework/reply.ts";
import { NO_INPUT } from "../commands/framework/request.ts";
import { transact } from "../commands/framework/transact.ts";
import type { Campaign } from "../db/campaigns.ts";
import type { Unposted } from "../db/unposted.ts";
import type { Gateway } from "./gateway.ts";
import { missingPermissions } from "./permissions.ts";
import { postIn } from "./posts.ts";
import { channelIdsOf } from "./request.ts";

/** A poll that finds nothing is two probes of an index. */
export const DEADLINE_POLL_MS = 500;

/** After downtime, the deadlines that have piled up must crowd out neither players nor Discord's rate limit. */
const MOST_PER_POLL = 10;

/** How long a campaign is left alone after its deadline could not be saved, or Discord could not be reached. */
const RETRY_MS = 60_000;

/** Something to do unasked, and where to post what comes of it. */
interface Errand {
  readonly campaign: Campaign;
  readonly board: Omit<Unposted, "reminder">;
  handle(ctx: Context): Shown | undefined;
}

const isReminder = ({ notice }: Shown): boolean => notice?.ping !== undefined;

/** Gives the poll that sends the village's reminders and resolves its weeks, in the servers that this process has. */
export function deadlinePoll(client: Client, gateway: Gateway, runtime: Runtime, log: Logger): () => Promise<unknown> {
  const { store } = runtime;
  const game = runtime.games.find(({ deadlines }) => deadlines);
  if (!game?.deadlines) return async () => {};
  const [gameId, clock] = [game.id, game.deadlines];
  const retryAt = new Map<string, number>();

  async function nameWhatIsLacking(channelId: string): Promise<void> {
    const channel = client.channels.cache.get(channelId);
    if (!channel || channel.isDMBased() || !client.user) return;
    const held = channel.permissionsFor(client.user);
    const missing = held && missingPermissions(held.bitfield, channel.isThread());
    if (!missing) return;
    const notice = { text: `I could not show /village board. ${missing}` };
    await postIn(client.rest, channelId, { notice }, runtime.newId());
  }

  /** Whether `/campaign new` has given the channel to another campaign since the village was last played there. */
  async function isTaken(channelId: string, { id, guildId }: Campaign): Promise<boolean> {
    // An archived thread is not in the cache. If it cannot be fetched either, posting there fails and says why.
    const channel = await client.channels.fetch(channelId).catch(() => null);
    if (!channel || channel.isDMBased()) return false;
    return store.campaigns.playedIn(guildId, channelIdsOf(client, channel)).id !== id;
  }

  /** Gives nothing if the board may not be posted there, and throws if it is worth trying again. */
  async function post({ campaign, board: { channelId, nonce } }: Errand, shown: Shown) {
    if (await isTaken(channelId, campaign)) return undefined;
    // Always a new message: the last board may be deleted, or in a thread that has been archived.
    return postIn(client.rest, channelId, shown, nonce).catch(async (error: unknown) => {
      if (!(error instanceof DiscordAPIError)) throw error;
      log.warn({ err: error, campaign: campaign.id }, "The village's board could not be posted");
      // It may lack the means to say so, too.
      await nameWhatIsLacking(channelId).catch(() => undefined);
      return undefined;
    });
  }

  async function run(errand: Errand): Promise<void> {
    const { campaign, board, handle } = errand;
    const { channelId } = board;
    const place = { guildId: campaign.guildId, channelIds: [channelId] };
    const request = { ...place, caller: null, from: null, input: NO_INPUT, attachmentLimit: 0 };
    const again = <T>(work: (ctx: Context) => T) => transact(runtime, request, gameId, work, campaign);

    const shown = again((ctx) => {
      const toPost = handle(ctx);
      if (toPost) store.unposted.save({ ...board, reminder: isReminder(toPost) });
      else store.unposted.remove(campaign.id);
      return toPost;
    });
    if (!shown) return;
    const edit = await post(errand, shown);
    again((ctx) => {
      store.unposted.remove(campaign.id);
      // A reminder that is refused leaves its deadline standing.
      if (!edit && !isReminder(shown)) clock.cannotPost(ctx);
    });
    if (edit && shown.later) await edit(await shown.later(again));
  }

  /** A campaign whose last board is still to post goes no further, so no week passes unseen. */
  function errands(now: number): Errand[] {
    const owed = store.unposted.waiting(now).map(({ campaign, board }) => ({
      campaign,
      board: { ...board, channelId: store.deadlines.get(campaign.id)?.channelId ?? board.channelId },
      handle: (ctx: Context) => (board.reminder ? clock.remindAgain(ctx) : clock.repost(ctx)),
    }));
    const due = store.deadlines.waking(now).map(({ campaign, deadline }) => ({
      campaign,
      board: { campaignId: campaign.id, channelId: deadline.channelId, nonce: runtime.newId(), wakeAt: now },
      handle: (ctx: Context) => clock.wake(ctx, deadline),
    }));
    const behind = new Set(owed.map(({ campaign }) => campaign.id));
    return [...owed, ...due.filter(({ campaign }) => !behind.has(campaign.id))];
  }

  async function attempt(errand: Errand): Promise<void> {
    const { id } = errand.campaign;
    retryAt.set(id, Number.POSITIVE_INFINITY);
    try {
      await run(errand);
      retryAt.delete(id);
    } catch (error) {
      retryAt.set(id, runtime.now() + RETRY_MS);
      log.warn({ err: error }, "A village deadline did not go through");
    }
  }

  return () => {
    const now = runtime.now();
    const ours = errands(now)
      .filter(({ campaign }) => gateway.reaches(campaign.guildId))
      .filter(({ campaign }) => (retryAt.get(campaign.id) ?? 0) <= now);
    return Promise.all(ours.slice(0, MOST_PER_POLL).map(attempt));
  };
}
