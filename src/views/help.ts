import * as z from "zod";
import { control } from "./control.ts";
import { md } from "./markup.ts";
import type { Field, Message } from "./message.ts";

const READERS = ["player", "gm"] as const;
export type HelpReader = (typeof READERS)[number];

export const switchHelp = control("help", z.enum(READERS));

export type GameHelp = Readonly<Record<HelpReader, Field>>;

const ANY_TIME: GameHelp = {
  player: {
    name: "Any time",
    value: md`\`/inbox\` what waits on you
\`/character sheet\` gold, people and assets
\`/character import\` from a spreadsheet, Foundry or D&D Beyond
\`/chronicle\` the story so far
\`/preferences\` veil themes, roll real dice, or turn pings off
\`/undo\` take back a slip`,
  },
  gm: {
    name: "Any time",
    value: md`\`/inbox\` rulings that wait on you
\`/campaign overview\` how things stand, and who is holding them up
\`/undo\` take back anyone's action
\`/character import\` a party, from a spreadsheet, Foundry or D&D Beyond
\`/campaign settings\` house rules, and \`/rules\` every table
\`/chronicle\` the story so far, to read or keep
\`/campaign export\` a backup, and \`/campaign restore\` to bring it back
\`/campaign new\` a second campaign, in its own channel`,
  },
};

export function helpMessage(games: readonly GameHelp[], reader: HelpReader): Message {
  const forGm = reader === "gm";
  return {
    game: "campaign",
    title: forGm ? "Overwinter for the GM" : "Overwinter for players",
    body: [forGm ? "Each game is playable alone, with nothing to set up." : "Buttons wait, so play when you can."],
    fields: [...games, ANY_TIME].map((help) => help[reader]),
    footer: forGm ? "A GM has Manage Server or a role named GM, until /campaign gm names others." : undefined,
    rows: [[{ id: switchHelp(forGm ? "player" : "gm"), label: forGm ? "Help for players" : "Help for the GM" }]],
  };
}
