import Sqlite from "better-sqlite3";
import type { Logger } from "pino";
import { Context, type Runtime } from "../commands/framework/context.ts";
import { reminderOf } from "../commands/framework/deadline.ts";
import { digestOf, draw, thingOf } from "../commands/framework/live.ts";
import type { Content, Later } from "../commands/framework/reply.ts";
import { unasked } from "../commands/framework/request.ts";
import type { Campaign } from "../db/campaigns.ts";
import type { Letter } from "../db/outbox.ts";
import { type Linker, linker } from "../views/mentions.ts";
import type { CommandIds } from "./registration.ts";

export const UNLINKED: Linker = (text) => text;

/** A letter as it is to be sent now. */
export interface Opened extends Content {
  readonly letter: Letter;
  readonly channelId: string;
  readonly campaign: Campaign | undefined;
  readonly later?: Later | undefined;
  readonly link: Linker;
}

/** Gives nothing for a letter that events have overtaken. */
function open(runtime: Runtime, commandIds: CommandIds, letter: Letter): Opened | undefined {
  const { store } = runtime;
  // Of stored words nobody can say any more which were a user's, so none becomes a mention.
  const stored = { ...(letter.content as Content), letter, channelId: letter.channelId, link: UNLINKED };
  if (!letter.campaignId) return { ...stored, campaign: undefined };
  const campaign = store.campaigns.ofGuild(letter.guildId).find(({ id }) => id === letter.campaignId);
  if (!campaign) return undefined;

  const channelId = (letter.game && store.clocks.get(campaign.id, letter.game)?.channelId) || letter.channelId;
  const ctx = new Context(runtime, unasked(letter.guildId, channelId), "campaign", campaign);
  const opened = { ...stored, campaign, channelId };
  const link = linker(commandIds, () => ctx.usersTexts);
  if (letter.kind === "reminder") {
    const reminder = reminderOf(ctx, letter.game ?? "");
    return reminder && { ...opened, link, notice: reminder.notice, ...draw(ctx, thingOf(reminder.on)) };
  }
  if (!letter.thing) return opened;
  const drawn = draw(ctx, letter.thing, letter.page);
  const shows = letter.messageId && store.live.get(letter.messageId)?.digest;
  return drawn && digestOf(drawn.message) !== shows ? { ...opened, link, ...drawn } : undefined;
}

/** A letter with nothing left to say is thrown away. So is one that cannot be drawn, which would hold up all after it. */
export function openLetter(runtime: Runtime, commandIds: CommandIds, id: string, log: Logger): Opened | undefined {
  const { store } = runtime;
  return store.bookkeeping(() => {
    const letter = store.outbox.get(id);
    try {
      const opened = letter && open(runtime, commandIds, letter);
      if (opened) return opened;
    } catch (error) {
      if (error instanceof Sqlite.SqliteError) throw error;
      log.error({ err: error, campaign: letter?.campaignId }, "A message could not be drawn");
    }
    return void store.outbox.remove(id);
  });
}
