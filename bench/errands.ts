import iconv from "iconv-lite";
import type { Actor } from "../src/sandbox/discord/actor.ts";
import type { Answer } from "../src/sandbox/discord/answer.ts";
import { chanceFrom } from "../tests/random/chance.ts";
import type { Group } from "../tests/random/groups.ts";
import { commandMove, keyOf, type Move, type Moves, movesWith } from "../tests/random/moves.ts";
import { typistWith } from "../tests/random/typing.ts";

const chance = chanceFrom(1);
const moves = movesWith(chance, typistWith(chance), []);

/** Uses the control that has this key. */
function use(actor: Actor, { message }: Answer, key: string): Move {
  const control = [...message.buttons, ...message.selects].find((each) => keyOf(each) === key && !each.disabled);
  if (!control) throw new Error(`There is no ${key} on: ${message.text}`);
  return moves.control(actor, message, control);
}

const submit = (actor: Actor, { modal }: Answer, given: Record<string, string>): Move => ({
  ...moves.form(actor, modal),
  send: () => actor.submit(modal, given),
});

/** In an encoding that has to be guessed, so that its preview offers others. */
const csv = (lines: readonly string[]) => ({
  name: "upload.csv",
  data: iconv.encode(lines.join("\n"), "windows-1251"),
});

const numbered = (count: number, line: (number: number) => string) =>
  Array.from({ length: count }, (_, place) => line(place + 1));

function* bringInAParty({ gm, players: [player] }: Group): Moves {
  const file = csv(["Name,Level", ...numbered(20, (row) => `Ольга of the long and winding northern road ${row},3`)]);
  const preview = yield commandMove(gm, "character import", { file });
  yield use(gm, yield use(gm, preview, "import-page"), "import");
  const unclaimed = yield commandMove(player, "winterturn");
  yield use(player, unclaimed, "turn-ask-newcomer");
  yield use(player, unclaimed, "turn-claim");
}

function* uploadTables({ gm }: Group): Moves {
  const finds = csv(["Roll,Result", ...numbered(60, (row) => `${row},Ольга`)]);
  const preview = yield commandMove(gm, "campaign table", { table: "Research", file: finds });
  yield use(gm, yield use(gm, preview, "table-page"), "table-pick");
  yield submit(gm, yield commandMove(gm, "campaign table", { table: "Research" }), { rows: "1-3 Sage\n4 Thyme" });
  const file = csv(["From,To,Title", "1,20,Ольга"]);
  yield use(gm, yield commandMove(gm, "campaign table", { table: "Personal Matters", file }), "house-table-pick");
}

function* playSixJobs({ gm }: Group): Moves {
  const jobs = numbered(6, (job) => `  Job ${"ABCDEF"[job - 1]}: { start: 9, decay: 1, skills: { Survival: 0 } }`);
  const data = ["name: Six jobs", "length: 3", "metrics:", ...jobs].join("\n");
  const party = numbered(20, (row) => `Hero ${row} `.padEnd(80, "of the north"));
  for (const name of party) yield commandMove(gm, "character add", { name, level: 3, gold: 0 });
  yield commandMove(gm, "campaign settings", { planner: false });
  yield commandMove(gm, "village start", { file: { name: "six.yaml", data } });
  for (const character of party.slice(1)) yield commandMove(gm, "village add", { character });
  const board = yield use(gm, yield commandMove(gm, "village board"), "v-board");
  yield use(gm, board, "v-begin");
  for (const character of party) yield commandMove(gm, "village order", { character, job: "Job A" });
  yield use(gm, yield commandMove(gm, "village board"), "v-pick");
}

function* clearADebility({ gm }: Group): Moves {
  const mark = commandMove(gm, "steading debility", { name: "lacking" });
  yield mark;
  yield use(gm, yield mark, "st-clear");
}

function* bringACampaignBack({ gm }: Group): Moves {
  const channel = gm.guild.addChannel("north");
  const there = gm.in(channel);
  yield commandMove(gm, "campaign new", { name: "The North", channel });
  const [{ name, bytes }] = (yield commandMove(there, "campaign export")).message.files;
  yield submit(there, yield use(there, yield commandMove(there, "campaign delete"), "delete-ask"), { word: "delete" });
  yield use(there, yield commandMove(there, "campaign restore", { file: { name, data: bytes } }), "restore-beside");
}

/** The ways to the controls that random play seldom comes to. Each needs a server that has no campaign yet. */
export const ERRANDS = [bringInAParty, uploadTables, playSixJobs, clearADebility, bringACampaignBack];
