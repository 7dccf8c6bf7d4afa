import type { Actor } from "./discord/actor.ts";
import type { Channel } from "./discord/channel.ts";
import type { OptionValues } from "./discord/command-data.ts";
import type { StandIn } from "./discord/stand-in.ts";

const SAMPLE_PLAYERS = [
  {
    player: "Ana",
    character: { name: "Edda Thorne", level: 5, gold: 1400, persuasion: 3, "con-save": 2 },
    bonds: [
      { name: "Tomas the miller", kind: "marriage" },
      { name: "Little Wren", kind: "parental", dependent: true },
    ],
    assets: [{ name: "The Crooked Kettle", tier: "modest" }],
    skills: { cook: 5, diplomacy: 3, survival: 4, heal: 2 },
  },
  {
    player: "Ben",
    character: { name: "Brannoc", level: 5, gold: 320, persuasion: -1, "con-save": 6 },
    bonds: [{ name: "Old Hesper", kind: "confidant" }],
    assets: [],
    skills: { survival: 6, lumberjack: 5, carpenter: 2 },
  },
  {
    player: "Cleo",
    character: { name: "Sister Maren", level: 4, gold: 650, persuasion: 2, "con-save": 1 },
    bonds: [{ name: "Pip", kind: "none", dependent: true }],
    assets: [{ name: "The abbey apiary", tier: "modest" }],
    skills: { heal: 6, farmer: 3, cook: 2 },
  },
  {
    player: "Dev",
    character: { name: "Frédéric Vale", level: 6, gold: 2600, persuasion: 7, "con-save": 0 },
    bonds: [{ name: "Isolde", kind: "true-love" }],
    assets: [{ name: "The river ferry", tier: "lucrative" }],
    skills: { perform: 7, diplomacy: 6, survival: 2, carpenter: 1 },
  },
];

/** The demo's table. */
export interface Party {
  readonly gm: Actor;
  readonly players: readonly Actor[];
  /** The channel that holds the steading's sheet. */
  readonly steading: Channel;
}

export function gatherParty(discord: StandIn): Party {
  const guild = discord.addGuild("The Long Winter");
  return {
    gm: guild.addMember("Gwen", { roles: ["GM"], manageServer: true }),
    players: SAMPLE_PLAYERS.map(({ player }) => guild.addMember(player)),
    steading: guild.addChannel("stonetop"),
  };
}

/** The table types in its own campaign. The first channel is then cleared, so that the demo opens on a blank page. */
export async function setUpCampaign({ gm, players, steading }: Party): Promise<void> {
  for (const player of players) {
    for (const [command, options] of setUpOf(player)) {
      const answer = await player.command(command, options);
      if (answer.private) throw new Error(`The bot refused the sample party's /${command}: ${answer.text}`);
    }
  }
  for (const message of gm.messages) message.delete();
  const steward = gm.in(steading);
  await steward.press(await steward.command("steading view"), /^Start with Stonetop/);
  await steward.select(await steward.command("steading project", { name: "Mill" }), [/engineer/, /power/, /site/]);
}

function setUpOf({ name }: Actor): [string, OptionValues][] {
  const each = (command: string, list: OptionValues[]) => list.map((it): [string, OptionValues] => [command, it]);
  return SAMPLE_PLAYERS.filter(({ player }) => player === name).flatMap(({ character, bonds, assets, skills }) => [
    ...each("character add", [character]),
    ...each("bond add", bonds),
    ...each("asset add", assets),
    ...each("village skills", [skills]),
  ]);
}
