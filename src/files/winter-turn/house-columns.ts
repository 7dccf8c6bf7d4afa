import { headingKey } from "../spreadsheet/sheet.ts";

/** The columns of a house table: the heading that a download has, then others that an upload may use. */
export const COLUMNS = {
  from: ["From", "Range", "Roll", "d20", "1d20", "Min", "Low"],
  to: ["To", "Max", "High"],
  book: ["Book row", "Book"],
  title: ["Title", "Name"],
  opening: ["Opening words", "Opening", "Text", "Description"],
  gain: ["Gain"],
  cost: ["Cost"],
  gold: ["Gold"],
  veil: ["Veil", "Veils", "Theme", "Themes"],
  matter: ["For the GM", "Matter", "Inbox"],
  gist: ["What the book row does"],
} as const;
export type Column = keyof typeof COLUMNS;

/** In the To column of a last row that takes every higher total. */
export const NO_END = "and up";

const BY_HEADING = new Map(
  Object.entries(COLUMNS).flatMap(([column, headings]) => headings.map((each) => [headingKey(each), column as Column])),
);

/** A remark in brackets is no part of a heading: `Gain (gp)`. */
export const columnUnder = (heading: string): Column | undefined =>
  BY_HEADING.get(headingKey(heading.split("(")[0] ?? ""));
