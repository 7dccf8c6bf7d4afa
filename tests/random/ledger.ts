import { Context } from "../../src/commands/framework/context.ts";
import { unasked } from "../../src/commands/framework/request.ts";
import { GAMES } from "../../src/commands/games.ts";
import { readDatabase } from "../../src/db/connection.ts";
import { newId } from "../../src/db/ids.ts";
import { storeOn } from "../../src/db/store.ts";
import { seededDice } from "../../src/domain/engine/dice.ts";
import type { Actor } from "../../src/sandbox/discord/actor.ts";
import type { Channel } from "../../src/sandbox/discord/channel.ts";

export type Ledger = ReturnType<typeof openLedger>;

/** A look over the bot's shoulder, through a connection that cannot write. */
export function openLedger({ databasePath, now }) {
  const db = readDatabase(databasePath);
  const store = storeOn(db);
  const entries = db.$client.prepare("select number, campaign_id as campaignId from journal where number > ?");
  const states = db.$client.prepare("select max(number) from journal").pluck();

  const runtime = { store, games: GAMES, dice: seededDice(1), now, newId, checkAttendance() {} };
  const contextOf = (campaign) => new Context(runtime, unasked(campaign.guildId, ""), "campaign", campaign);
  const draftOf = (campaignId: string) => contextOf(store.restores.campaign(campaignId)).draft;

  function campaignIn(channel: Channel) {
    const campaigns = store.campaigns.ofGuild(channel.guild.id);
    const nearestFirst = [channel.id, channel.parent?.id, channel.parent?.parent?.id, null];
    return nearestFirst.flatMap((id) => campaigns.filter(({ channelId }) => channelId === id))[0];
  }

  return {
    store,
    contextOf,
    draftOf,
    campaignIn,
    latestEntry: () => Number(states.get() ?? 0),
    entriesAfter: (number: number) => entries.all(number).map((row) => store.undo.entry(row.campaignId, row.number)),

    isGm({ id, channel, roles }: Actor): boolean {
      const campaign = campaignIn(channel);
      const isNotErased = ({ memberId }) => !memberId || store.members.get(campaign.id, memberId).userId;
      const named = campaign ? draftOf(campaign.id).all("gms").filter(isNotErased) : [];
      if (named.length === 0) return [...roles].some(({ name }) => name === "GM");
      const held = [channel.guild.everyone, ...roles].map((role) => role.id);
      const member = store.members.ofUser(campaign.id, id);
      return named.some(({ memberId, roleId }) => (memberId ? memberId === member?.id : held.includes(roleId)));
    },

    close: () => db.$client.close(),
  };
}
