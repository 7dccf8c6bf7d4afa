import { SEASONS } from "../../domain/rows/steading.ts";
import { MOVES } from "../../domain/steading/moves/index.ts";
import { ROSTER_KINDS, ROSTERS } from "../../domain/steading/roster.ts";
import { joined, small } from "../markup.ts";
import type { Field, Message } from "../message.ts";

const section = (name: string, ...lines: string[]): Field => ({ name, value: joined(lines) });

const allOf = (command: string, names: readonly string[]): string =>
  names.map((name) => `/${command} ${name}`).join(" · ");

const movesFor = (gm: boolean): string[] =>
  MOVES.filter(({ minor, gmOnly = false }) => !minor && gmOnly === gm).map(({ id }) => id);

const listsFor = (gm: boolean): string[] =>
  ROSTER_KINDS.flatMap((roster) => (Boolean(ROSTERS[roster].movesTo) === gm ? [] : ROSTERS[roster].noun));

/** Every command of the game, by what it is for. */
export const GUIDE: Message = {
  game: "steading",
  title: "The steading's commands",
  body: [
    small(
      "The facts come from a fan copy of Stonetop, by Jeremy Strandberg. If your book differs, the GM can edit any number. /rules has every move, and /undo takes a slip back.",
    ),
  ],
  fields: [
    section(
      "Anyone",
      `${allOf("steading", movesFor(false))} roll at once`,
      "/steading move any move, with its odds",
      "/steading project an improvement's checklist",
      `${allOf("steading", listsFor(false))} add people`,
    ),
    section(
      "The GM, in play",
      allOf("season", SEASONS),
      allOf("steading", movesFor(true)),
      "/steading threat hidden until you reveal it",
      "/season deadline a time limit for each season",
    ),
    section(
      "The GM, on the sheet",
      "/steading edit stats, name, date and herd",
      "/steading improvement one that you already have",
      allOf("steading", [...listsFor(true), "treasury", "debility"]),
      "/steading reminder told as each season comes",
      "/steading view with live, for a copy to pin",
    ),
  ],
};
