import { ChannelType } from "discord-api-types/v10";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { foundedMessage } from "../../views/campaign.ts";
import { action } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { namedGms } from "../framework/gm.ts";
import { channel, required, text } from "../framework/options.ts";
import { post } from "../framework/reply.ts";

const PLACES = [ChannelType.GuildText, ChannelType.GuildForum, ChannelType.GuildCategory] as const;

export function requireRoomForCampaign({ store, request }: Context): void {
  if (store.campaigns.ofGuild(request.guildId).length < LIMITS.campaignsPerServer) return;
  throw new Refusal(`A server holds at most ${LIMITS.campaignsPerServer} campaigns. Delete one first.`);
}

export const found = action({
  description: "Start another campaign on this server, in its own channel or category (GM)",
  options: {
    name: required(text("The new campaign's name")),
    channel: required(channel("The channel or category where it is played", [...PLACES])),
  },
  run(ctx, { name, channel: channelId }) {
    const { guildId, input } = ctx.request;
    const { campaigns } = ctx.store;
    const category = input.categories.get(channelId);
    const displaced = ctx.within(campaigns.playedIn(guildId, category ? [channelId, category] : [channelId]));
    // The channel is taken from the campaign that it served, so that campaign's GM has the say.
    displaced.requireGm("start a campaign there");
    if (displaced.campaign.channelId === channelId) {
      throw new Refusal(`${displaced.campaign.name} is already played there. Pick another channel.`);
    }
    requireRoomForCampaign(ctx);

    const founded = ctx.within(campaigns.create({ guildId, channelId, name }));
    if (namedGms(displaced).length > 0) founded.draft.add("gms", { memberId: founded.member.id, roleId: null });
    founded.draft.tell(`${name} begins.`);
    founded.save("sealed");
    return post(foundedMessage(name, channelId));
  },
});
