import * as z from "zod";
import { gapsIn, rangeLabel } from "../../domain/engine/table.ts";
import { D20_TABLES, type D20Table, type HouseRow, type HouseTable } from "../../domain/rows/winter-turn.ts";
import { BOOK_TABLES } from "../../domain/winter-turn/d20-tables.ts";
import { asHouseRuled, bookRowOf, rangeOf } from "../../domain/winter-turn/house-rows.ts";
import type { Outcome } from "../../domain/winter-turn/outcomes.ts";
import { counted, listed } from "../../domain/words.ts";
import { control, word } from "../control.ts";
import { bold, joined, md, small, type Text } from "../markup.ts";
import type { Button, Message } from "../message.ts";
import { clip } from "../payload.ts";
import { sectionLines } from "../rules.ts";
import type { Proposal } from "../upload-preview.ts";

/** Names the version that it was shown with, so that an old button throws away no newer one. */
export const backToBook = control("table-book", z.enum(D20_TABLES), word);

const backButton = ({ table, id }: HouseTable): Button => ({ id: backToBook(table, id), label: "Go back to the book" });

function gapLines(rows: readonly HouseRow[]): Text[] {
  const gaps = gapsIn(rows.map(rangeOf), [1, 20]).map(rangeLabel);
  return gaps.length > 0 ? [`No row takes ${listed(gaps)}, so such a roll is made again.`] : [];
}

/** Each of a GM's rows, with the book's that it keeps and what it comes to in play. */
function sideBySide(table: D20Table, rows: readonly HouseRow[]) {
  const book = BOOK_TABLES[table];
  const played = asHouseRuled(book, rows).rows;
  return rows.map((row, place) => ({ row, original: bookRowOf(book, row), outcome: played[place] as Outcome }));
}

/** A GM's table as `/rules` shows it, with any opening words that are their own. */
export function houseTableLines(table: D20Table, rows: readonly HouseRow[]): Text[] {
  const rules = sideBySide(table, rows).map(({ row: { opening }, original, outcome }) =>
    opening && opening !== original?.opening ? { ...outcome, gist: `${opening} ${outcome.gist}` } : outcome,
  );
  return [
    small("This is the GM's own version of the table."),
    ...gapLines(rows),
    ...sectionLines([{ name: "", rows: rules }]),
  ];
}

export const downloadMessage = (table: D20Table, inUse: HouseTable | undefined, data: Uint8Array): Message => ({
  game: "winter-turn",
  title: `${BOOK_TABLES[table].name}: ${inUse ? "your" : "the book's"} table`,
  body: [
    "Edit this sheet, then send it back as the file of /campaign table. You see a preview first.",
    md`• A row that names a ${bold("Book row")} keeps its mechanics, under your range, title and opening words.`,
    "• Delete a row to turn it off.",
    md`• For a row of your own, leave Book row empty. It may have a ${bold("Gain")} or ${bold("Cost")} (50, 2d6 or 1d6x50), a ${bold("Veil")} and a matter ${bold("For the GM")}.`,
  ],
  file: { name: `${table}.csv`, data },
  rows: [inUse ? [backButton(inUse)] : []],
});

export interface PendingHouseTable {
  readonly table: D20Table;
  readonly rows: readonly HouseRow[];
  readonly notes: readonly string[];
}

/** Enough of a text to know it by. */
const GLIMPSE = 80;

function previewLine({ row, original, outcome }: ReturnType<typeof sideBySide>[number]): Text {
  const themes = outcome.themes ?? [];
  const facts = [
    original ? original.title !== row.title && `Plays as ${original.title}` : `Your own. ${outcome.gist}`,
    row.opening && row.opening !== original?.opening && `“${clip(row.opening, GLIMPSE)}”`,
    row.matter && `For the GM: ${clip(row.matter, GLIMPSE)}`,
    themes.length > (original?.themes?.length ?? 0) && `Veil: ${listed(themes)}`,
  ].filter(Boolean);
  return joined([
    md`${bold(rangeLabel(outcome.range))} ${row.title}`,
    ...(facts.length > 0 ? [small(facts.join(" · "))] : []),
  ]);
}

const stillPlaying = (turns: number): string[] =>
  turns > 0
    ? [`${counted(turns, "turn")} under way will finish on the table that ${turns > 1 ? "they" : "it"} began with.`]
    : [];

export function houseProposal({ table, rows, notes }: PendingHouseTable, inUse: HouseTable | undefined): Proposal {
  const book = BOOK_TABLES[table];
  const off = book.rows.filter(({ range }) => rows.every((row) => row.book !== range[0]));
  return {
    game: "winter-turn",
    title: `${book.name}: ${counted(rows.length, "row")}`,
    lines: [
      `This replaces ${inUse ? `your table of ${counted(inUse.rows.length, "row")}` : "the book's table"}.`,
      ...(off.length > 0 ? [md`${bold("Off:")} ${off.map(({ title }) => title).join("; ")}.`] : []),
      ...gapLines(rows),
      ...notes.map(small),
      ...sideBySide(table, rows).map(previewLine),
    ],
    confirm: "Save the table",
    basis: inUse?.id,
  };
}

/** What the GM is told once a table has been saved, or has gone back to the book. */
export const switchedMessage = (table: D20Table, inUse: HouseTable | undefined, turnsUnderWay: number): Message => ({
  game: "winter-turn",
  title: BOOK_TABLES[table].name,
  body: [
    `${inUse ? "Saved. Your" : "The book's"} table is rolled on from now on. /rules shows it, and /undo takes this back.`,
    ...stillPlaying(turnsUnderWay),
  ],
  rows: [inUse ? [backButton(inUse)] : []],
});
