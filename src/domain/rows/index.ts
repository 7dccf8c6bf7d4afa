import type * as z from "zod";
import { characterRow, gmRow, settingsRow } from "./campaign.ts";
import { procedureRow } from "./procedure.ts";
import { cueRow, friendshipRow, improvementRow, rosterRow, steadingRow, threatRow } from "./steading.ts";
import { journeyRow } from "./travel.ts";
import { challengeRow, seatRow, villagerRow, voteRow, weekRow } from "./village.ts";
import { assetRow, effectRow, obligationRow, personRow, tableRowRow, turnRow, winterRow } from "./winter-turn.ts";

/** Every kind of row in a campaign. A kind comes after those that it refers to. */
export const ROWS = {
  settings: settingsRow,
  gms: gmRow,
  characters: characterRow,
  procedures: procedureRow,
  winters: winterRow,
  turns: turnRow,
  people: personRow,
  assets: assetRow,
  effects: effectRow,
  obligations: obligationRow,
  journeys: journeyRow,
  tableRows: tableRowRow,
  steadings: steadingRow,
  improvements: improvementRow,
  residents: rosterRow,
  resources: rosterRow,
  friendships: friendshipRow,
  threats: threatRow,
  cues: cueRow,
  villagers: villagerRow,
  challenges: challengeRow,
  seats: seatRow,
  weeks: weekRow,
  votes: voteRow,
};

export type Kind = keyof typeof ROWS;
export type Row<K extends Kind = Kind> = z.infer<(typeof ROWS)[K]>;
export const KINDS = Object.keys(ROWS) as Kind[];

export type Columns = Readonly<Record<string, unknown>>;

/** The changed columns of one row. An insert has no `before` and a delete no `after`; both hold the whole row. */
export interface Change {
  readonly kind: Kind;
  readonly id: string;
  readonly before: Columns | null;
  readonly after: Columns | null;
}
