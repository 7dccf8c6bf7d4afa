import { Refusal } from "../../domain/refusal.ts";
import { jsonKind } from "../json-kinds.ts";
import type { Reader } from "../upload.ts";
import { columnsIn } from "./columns.ts";
import { checked, type UploadedTable } from "./dice.ts";
import { foundryTable } from "./foundry.ts";
import { startsTable } from "./headings.ts";
import { listIn } from "./list.ts";

const WANTED = "the table as .xlsx, CSV, Markdown, plain text or a Foundry RollTable";

export interface WantedTable {
  /** A word that its sheet's name may have. */
  readonly sheetName: string;
  /** Whether something is added to the roll, so that rows may run on past the die. */
  readonly takesBonus: boolean;
}

/** Reads a table of results to roll on. */
export const tableReader = ({ sheetName, takesBonus }: WantedTable): Reader<UploadedTable> => ({
  wanted: WANTED,
  sheetName,
  starts: startsTable,
  sheet: (sheet) => checked(columnsIn(sheet) ?? listIn(sheet), takesBonus),
  json(json) {
    const kind = jsonKind(json);
    if (kind.id === "table") return checked(foundryTable(json), takesBonus);
    throw new Refusal(`That is ${kind.name}. Upload ${WANTED}.`);
  },
});
