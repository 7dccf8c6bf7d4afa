import type { Campaign } from "../../db/campaigns.ts";
import type { Letter } from "../../db/outbox.ts";
import { lostAnswerNotice, withNotice } from "../../views/delivery.ts";
import type { Notice } from "../../views/message.ts";
import { newCall } from "./calls.ts";
import { followPlay } from "./clock.ts";
import type { Context } from "./context.ts";
import { thingOf } from "./live.ts";
import type { Content, Shown } from "./reply.ts";

/** An action's answer as it is to be sent, and the letters that stand in for it until Discord has it. */
export interface Told {
  readonly shown: Shown;
  /** The campaign that is played there now, unless the action deleted it. */
  readonly campaign: Campaign | undefined;
  readonly wrote: boolean;
  readonly answer?: Letter | undefined;
  readonly followUp?: Letter | undefined;
}

type Heading = Pick<Letter, "kind"> & Partial<Pick<Letter, "game" | "answers">>;

/** Stores a new message for the channel of the action. Of a live thing only the name is kept, and of a file nothing. */
export function addLetter(ctx: Context, heading: Heading, { message, notice }: Content): Letter | undefined {
  const { guildId, channelIds } = ctx.request;
  const [channelId] = channelIds;
  if (!channelId) return undefined;
  const live = message?.live;
  const entry = ctx.saved.findLast(({ state }) => state === "standing");
  return ctx.store.outbox.add({
    ...heading,
    id: ctx.runtime.newId(),
    guildId,
    campaignId: ctx.playedNow?.id ?? null,
    channelId,
    content: { notice, message: message && !live ? { ...message, file: undefined } : undefined },
    userIds: ctx.usersMet,
    ...(live ? { thing: thingOf(live), page: live.page ?? 0 } : message && entry && { entry: entry.number }),
  });
}

export const isPublic = (where: Shown["where"], from: Context["request"]["from"]): boolean =>
  (where === "in-place" ? from : where) === "public";

/** Nothing takes the message of a live thing, which would then have none. */
function placed({ store, request }: Context, shown: Shown): Shown {
  const { where, message } = shown;
  const pressed =
    message && where === "in-place" && request.from === "public" && store.live.get(request.messageId ?? "");
  return pressed && pressed.thing !== (message.live && thingOf(message.live)) ? { ...shown, where: "public" } : shown;
}

/** A ping goes with the last new message. Discord pings nobody for an edit, so without one it gets its own. */
function calling(shown: Shown, call: Notice | undefined): Shown {
  if (!call) return shown;
  const isNew = shown.where === "public" && (shown.message || shown.notice) && !shown.deferred;
  if (isNew && !shown.followUp?.message) return withNotice(shown, call);
  return { ...shown, followUp: withNotice(shown.followUp ?? {}, call) };
}

/** Saves an action, adds the pings that it calls for, and stores whatever the table must be told of it. */
export function tell(ctx: Context, reply: Shown, heading: Heading): Told {
  ctx.save();
  if (!ctx.wrote) return { shown: placed(ctx, reply), campaign: ctx.campaign, wrote: false };

  const { caller, from } = ctx.request;
  const campaign = ctx.playedNow;
  const shown = calling(placed(ctx, reply), campaign?.id === ctx.campaign.id ? newCall(ctx) : undefined);
  const toTable = isPublic(shown.where, from) && (shown.message || shown.notice);
  if (toTable && caller) for (const { game } of ctx.saved) followPlay(ctx, game);

  const ifLost = caller
    ? withNotice({ notice: lostAnswerNotice(caller.name), message: shown.message }, shown.notice)
    : shown;
  const answer = toTable ? addLetter(ctx, heading, ifLost) : undefined;
  const followUp = shown.followUp && addLetter(ctx, { ...heading, ...(answer && { answers: null }) }, shown.followUp);
  return { shown, campaign, wrote: true, answer, followUp };
}
