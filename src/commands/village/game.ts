import type { Kind } from "../../domain/rows/index.ts";
import { isOver, latestChallenge, WEEK_PROCEDURE } from "../../domain/village/challenge.ts";
import { SOUNDNESS } from "../../domain/village/soundness.ts";
import { bookChallenge } from "../../files/village/shipped.ts";
import { md } from "../../views/markup.ts";
import { villageInbox } from "../../views/village/inbox.ts";
import { villageOverview } from "../../views/village/overview.ts";
import { weekFrame } from "../../views/village/rolls.ts";
import { rulebookWith } from "../../views/village/rules.ts";
import { rewardLines } from "../../views/village/skills.ts";
import { villageWaits } from "../../views/village/waits.ts";
import { resumeClock } from "../framework/clock.ts";
import type { Game } from "../framework/game.ts";
import { showBoard } from "./board.ts";
import { weekDeadline } from "./deadline.ts";
import { LIVE } from "./drawing.ts";
import { villageSkills } from "./imported-skills.ts";
import { village } from "./index.ts";

const ON_THE_BOARD: readonly Kind[] = ["challenges", "seats", "votes", "twists"];

export const VILLAGE: Game = {
  id: "village",
  name: "Winter Village",
  colour: 0x5fae7b,
  commands: [village],
  subcommands: {},
  handlers: [],
  procedures: { [WEEK_PROCEDURE]: { frame: weekFrame, showWhenEnded: showBoard } },
  live: LIVE,
  waits: villageWaits,
  inbox: villageInbox,
  rules: rulebookWith(bookChallenge()),
  help: {
    player: {
      name: "🛖 Winter Village",
      value: md`Press Join, then one job each week on \`/village board\`. Its More button has your skills, standing orders and the forecast.`,
    },
    gm: {
      name: "🛖 Winter Village (survival)",
      value: md`\`/village start\` this or another challenge, with the odds first
\`/village download\` one to edit into your own
\`/village deadline\` keep the weeks moving
\`/village adjust\`, \`/village bonus\` and \`/village event\` bring in the story
\`/village board\` where More leads to the rest`,
    },
  },
  skills: villageSkills,
  deadline: weekDeadline,
  soundness: SOUNDNESS,
  stockLines: ["Every vote is in."],
  overview: villageOverview,
  year: () => 0,
  characterSheet: (draft, character) => ({ "Village rewards": rewardLines(draft, character) }),
  beforeRetiring() {},
  afterUndo(ctx, { changes }) {
    const challenge = changes.some(({ kind }) => ON_THE_BOARD.includes(kind)) && latestChallenge(ctx.draft);
    if (!challenge || isOver(challenge)) return undefined;
    resumeClock(ctx, "village");
    return showBoard(ctx);
  },
};
