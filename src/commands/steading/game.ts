import { NOTED_FOR_GM } from "../../domain/steading/cues.ts";
import { USUAL_RESET } from "../../domain/steading/season.ts";
import { SOUNDNESS } from "../../domain/steading/soundness.ts";
import { steadingYear } from "../../domain/steading/steading.ts";
import { ARRIVALS } from "../../domain/steading/turning.ts";
import { md } from "../../views/markup.ts";
import { steadingInbox } from "../../views/steading/inbox.ts";
import { moveFrame } from "../../views/steading/moves.ts";
import { steadingOverview } from "../../views/steading/overview.ts";
import { RULES } from "../../views/steading/rules.ts";
import { seasonFrame } from "../../views/steading/season.ts";
import type { Game } from "../framework/game.ts";
import { seasonLimit } from "./deadline.ts";
import { steading, steadingSheets } from "./index.ts";
import { drawChecklist } from "./project.ts";
import { season } from "./season.ts";

export const STEADING: Game = {
  id: "steading",
  name: "Seasons Change",
  colour: 0xd99a3d,
  commands: [season, steading],
  subcommands: {},
  handlers: [],
  procedures: { season: { frame: seasonFrame }, "steading-move": { frame: moveFrame } },
  live: { project: drawChecklist, ...steadingSheets.live, ...seasonLimit.live },
  waits: () => [],
  inbox: steadingInbox,
  rules: RULES,
  help: {
    player: {
      name: "🌾 Seasons Change",
      value: md`When the GM turns the season, one of you presses Roll and makes the picks. \`/steading view\` has the sheet, the projects and every other move.`,
    },
    gm: {
      name: "🌾 Seasons Change (Stonetop)",
      value: md`Type \`/season autumn\`, or any season, and a player rolls. \`/steading view\` has the sheet, moves, projects and threats, and lists every command. Move a running campaign in there, and with \`/steading edit\`.`,
    },
  },
  skills: null,
  deadline: seasonLimit.deadline,
  soundness: SOUNDNESS,
  stockLines: [NOTED_FOR_GM, USUAL_RESET, ...Object.values(ARRIVALS)],
  overview: steadingOverview,
  year: steadingYear,
  characterSheet: () => ({}),
  beforeRetiring() {},
  afterUndo: () => undefined,
};
