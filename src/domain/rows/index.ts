import type * as z from "zod";
import { characterRow, gmRow, settingsRow, timeLimitRow } from "./campaign.ts";
import { procedureRow } from "./procedure.ts";
import { STEADING_ROWS } from "./steading.ts";
import { VILLAGE_ROWS } from "./village.ts";
import { WINTER_TURN_ROWS } from "./winter-turn.ts";

/** Every kind of row in a campaign. A kind comes after those that it refers to. */
export const ROWS = {
  settings: settingsRow,
  gms: gmRow,
  timeLimits: timeLimitRow,
  characters: characterRow,
  procedures: procedureRow,
  ...WINTER_TURN_ROWS,
  ...STEADING_ROWS,
  ...VILLAGE_ROWS,
};

export type Kind = keyof typeof ROWS;
export type Row<K extends Kind = Kind> = z.infer<(typeof ROWS)[K]>;
export const KINDS = Object.keys(ROWS) as Kind[];

export type AllRows = { readonly [K in Kind]: readonly Row<K>[] };

export type Columns = Readonly<Record<string, unknown>>;

/** The changed columns of one row. An insert has no `before` and a delete no `after`; both hold the whole row. */
export interface Change {
  readonly kind: Kind;
  readonly id: string;
  readonly before: Columns | null;
  readonly after: Columns | null;
}
