import { leaveWinter } from "../../domain/winter-turn/retiring.ts";
import { SOUNDNESS } from "../../domain/winter-turn/soundness.ts";
import { STOCK_LINES } from "../../domain/winter-turn/turn.ts";
import { winterNumber } from "../../domain/winter-turn/winters.ts";
import { md } from "../../views/markup.ts";
import { openObligations } from "../../views/winter-turn/obligations.ts";
import { winterOverview } from "../../views/winter-turn/overview.ts";
import { RULES } from "../../views/winter-turn/rules.ts";
import { sheetSections } from "../../views/winter-turn/sheet.ts";
import { journeyFrame, whyJourneyStopped } from "../../views/winter-turn/travel.ts";
import { turnFrame, whyTurnStopped } from "../../views/winter-turn/turn.ts";
import { nameOfTurn, untakenTurns, winterWaits } from "../../views/winter-turn/waits.ts";
import type { Game } from "../framework/game.ts";
import { asset } from "./asset.ts";
import { bond } from "./bond.ts";
import { edit } from "./character-edit.ts";
import { correctionHandlers } from "./corrections.ts";
import { winterLimit } from "./deadline.ts";
import { obligationHandlers } from "./obligations.ts";
import { table, tableHandlers } from "./table.ts";
import { drawSpring, drawWinter, winter } from "./winter.ts";
import { winterturn } from "./winterturn.ts";

export const WINTER_TURN: Game = {
  id: "winter-turn",
  name: "Winter Turn",
  colour: 0x6cb4ee,
  commands: [winterturn, winter, bond, asset],
  subcommands: { character: { edit }, campaign: { table } },
  handlers: [...correctionHandlers, ...obligationHandlers, ...tableHandlers],
  procedures: {
    turn: { frame: turnFrame, nameOf: nameOfTurn, whyCutShort: whyTurnStopped },
    journey: { frame: journeyFrame, whyCutShort: whyJourneyStopped },
    spring: {},
  },
  live: { winter: drawWinter, spring: drawSpring, ...winterLimit.live },
  waits: winterWaits,
  inbox: (view, reader) => [...untakenTurns(view, reader), ...openObligations(view, reader)],
  rules: RULES,
  help: {
    player: {
      name: "❄️ Winter Turn",
      value: md`Type \`/winterturn\`. One short form makes your character, then you pick how to spend the winter.
\`/bond add\` and \`/asset add\` put people and holdings on your sheet.`,
    },
    gm: {
      name: "❄️ Winter Turn (5e downtime)",
      value: md`\`/winter begin\` calls everyone to take a \`/winterturn\`, and \`/winter end\` brings spring.
\`/winter status\` who has finished
\`/winter deadline\` a time limit
\`/winter travel\` a journey in the snow
\`/campaign table\` your own tables, and \`/campaign settings\` your own prices
\`/character edit\`, \`/bond edit\` and \`/asset edit\` change a sheet`,
    },
  },
  skills: null,
  deadline: winterLimit.deadline,
  soundness: SOUNDNESS,
  stockLines: Object.values(STOCK_LINES),
  overview: winterOverview,
  year: winterNumber,
  characterSheet: sheetSections,
  beforeRetiring: leaveWinter,
  afterUndo: () => undefined,
};
