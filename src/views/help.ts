import * as z from "zod";
import { control } from "./control.ts";
import { md } from "./markup.ts";
import type { Field, Message } from "./message.ts";

const READERS = ["player", "gm"] as const;
export type HelpReader = (typeof READERS)[number];

export const switchHelp = control("help", z.enum(READERS));

const FOR_PLAYERS: readonly Field[] = [
  {
    name: "❄️ Winter Turn",
    value: md`Type \`/winterturn\`. One short form makes your character, then you pick how to spend the winter.`,
  },
  { name: "🌾 Seasons Change", value: "When the GM turns the season, one of you presses Roll and makes the picks." },
  { name: "🛖 Winter Village", value: "When the GM starts it, press Join. Then press one job each week." },
  {
    name: "Any time",
    value: md`\`/inbox\` what waits on you
\`/character sheet\` gold, people and assets
\`/preferences\` veil themes, or roll real dice
\`/undo\` take back a slip`,
  },
];

const FOR_GMS: readonly Field[] = [
  {
    name: "❄️ Winter Turn (5e downtime)",
    value: md`Each player types \`/winterturn\`. Watch with \`/winter status\`, and bring spring with \`/winter end\`.`,
  },
  {
    name: "🌾 Seasons Change (Stonetop)",
    value: md`Type \`/season autumn\`, or any season, and a player rolls. \`/steading edit\` sets your own numbers.`,
  },
  {
    name: "🛖 Winter Village (survival)",
    value: md`Type \`/village start\`, and pick a difficulty once you have seen the party's odds.`,
  },
  {
    name: "Any time",
    value: md`\`/inbox\` rulings that wait on you
\`/undo\` take back anyone's action
\`/campaign settings\` house rules
\`/rules\` every table`,
  },
];

export function helpMessage(reader: HelpReader): Message {
  const forGm = reader === "gm";
  return {
    game: "campaign",
    title: forGm ? "Overwinter for the GM" : "Overwinter for players",
    body: [forGm ? "Three games, each playable alone, with nothing to set up." : "Buttons wait, so play when you can."],
    fields: forGm ? FOR_GMS : FOR_PLAYERS,
    footer: forGm ? "A GM has Manage Server or a role named GM, until /campaign gm names others." : undefined,
    rows: [[{ id: switchHelp(forGm ? "player" : "gm"), label: forGm ? "Help for players" : "Help for the GM" }]],
  };
}
