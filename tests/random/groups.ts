import type { Actor } from "../../src/sandbox/discord/actor.ts";
import type { Channel } from "../../src/sandbox/discord/channel.ts";
import type { Guild } from "../../src/sandbox/discord/guild.ts";
import type { StandIn } from "../../src/sandbox/discord/stand-in.ts";

/** The people who play one campaign, and the channels that they play it in. */
export interface Group {
  readonly gm: Actor;
  readonly players: readonly Actor[];
  readonly channels: readonly Channel[];
  /** The channel or category that the GM gives to `/campaign new`, unless this is the server's first campaign. */
  readonly home?: Channel;
  /** Whether the campaign has its characters already, and so needs no first session. */
  readonly underWay?: boolean;
}

const PLAYERS = ["Ana", "Ben", "**Cal** @everyone", "_".repeat(32)];

/** A server with one campaign, which is played in a channel and its thread. */
export function addGroup(discord: StandIn, name: string, regular?: Actor): Group {
  const guild = discord.addGuild(name);
  return {
    gm: guild.addMember("Gwen", { roles: ["GM"], manageServer: true }),
    players: PLAYERS.map((player, place) => guild.addMember(player, { user: place === 0 ? regular : undefined })),
    channels: [guild.channel, guild.addThread(guild.channel)],
  };
}

function categoryIn(guild: Guild) {
  const home = guild.addCategory("Second table");
  const forum = guild.addChannel("tales", { category: home, forum: true });
  return { home, channels: [guild.addChannel("play", { category: home }), guild.addThread(forum)] };
}

/** Three campaigns on two servers. Ana plays in all three, and one server's two share their people. */
export function addGroups(discord: StandIn): Group[] {
  const first = addGroup(discord, "Marshedge");
  return [first, { ...first, ...categoryIn(first.gm.guild) }, addGroup(discord, "Gordin's Delve", first.players[0])];
}
