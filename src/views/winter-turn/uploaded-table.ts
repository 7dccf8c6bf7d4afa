import * as z from "zod";
import { type Range, rangeLabel, type Table } from "../../domain/engine/table.ts";
import { GM_TABLE_NAMES, GM_TABLES, type GmTable } from "../../domain/rows/winter-turn.ts";
import { takesBonus } from "../../domain/winter-turn/gm-tables.ts";
import { counted } from "../../domain/words.ts";
import { control } from "../control.ts";
import { bold, md, small } from "../markup.ts";
import type { Form, Message } from "../message.ts";
import { clip } from "../payload.ts";
import type { Proposal } from "../upload-preview.ts";

export const sendPasted = control("table-paste", z.enum(GM_TABLES));

/** Discord's limit on a field, so a long table goes on in a second. */
const PASTED = { long: true, maxLength: 4000 };

export const PASTE_FIELDS = [
  {
    ...PASTED,
    key: "rows",
    label: "The table",
    hint: "One result to a line, with its range or without: 1-3 Wild sage",
  },
  { ...PASTED, key: "more", label: "The rest of it", hint: "If it does not all fit above", optional: true },
];

export const pasteForm = (table: GmTable): Form => ({
  id: sendPasted(table),
  title: `Paste your ${GM_TABLE_NAMES[table]} table`,
  fields: PASTE_FIELDS,
});

export interface PendingTable {
  readonly table: GmTable;
  readonly dice: string;
  readonly rows: readonly { readonly range: Range; readonly result: string }[];
  readonly notes: readonly string[];
}

/** Enough of a result to know it by. */
const GLIMPSE = 70;

export const diceLabel = (table: GmTable, dice: string): string =>
  `${dice.replace("+", " + ")}${takesBonus(table) ? " + proficiency" : ""}`;

const titleOf = ({ table, dice, rows }: PendingTable): string =>
  `${GM_TABLE_NAMES[table]}: ${counted(rows.length, "row")}, on ${diceLabel(table, dice)}`;

export const tableProposal = (pending: PendingTable, current: Table): Proposal => ({
  game: "winter-turn",
  title: titleOf(pending),
  lines: [
    ...(current.rows.length > 0 ? [`This replaces your table of ${counted(current.rows.length, "row")}.`] : []),
    ...pending.notes.map(small),
    ...pending.rows.map(({ range, result }) => md`${bold(rangeLabel(range))} ${clip(result, GLIMPSE)}`),
  ],
  confirm: "Save the table",
  basis: current,
});

export const savedTableMessage = (pending: PendingTable): Message => ({
  game: "winter-turn",
  title: titleOf(pending),
  body: ["Saved. While Away the Hours rolls on this table from now on. /rules shows it, and /undo takes it back."],
});
