import { D20_TABLES, type D20Table, GM_TABLE_NAMES, GM_TABLES, type GmTable } from "../../domain/rows/winter-turn.ts";
import { BOOK_TABLES } from "../../domain/winter-turn/d20-tables.ts";
import { replaceTable, takesBonus, uploadedTable } from "../../domain/winter-turn/gm-tables.ts";
import {
  PASTE_FIELDS,
  type PendingTable,
  pasteForm,
  savedTableMessage,
  sendPasted,
  tableProposal,
} from "../../views/winter-turn/uploaded-table.ts";
import { builtTask, POOLS } from "../../workers/pool.ts";
import { action, type Handler, on } from "../framework/command.ts";
import { choice, required, upload } from "../framework/options.ts";
import { inPlace } from "../framework/reply.ts";
import { previewedUpload } from "../uploads.ts";
import { houseTable, houseTableHandlers } from "./house-table.ts";

const GM_ONLY = "upload a table";

const readTable = POOLS.uploads.job<typeof import("../../workers/read-table.ts").default>(builtTask("read-table"));

const tableUpload = previewedUpload({
  kind: "table",

  reader(ctx, table: GmTable) {
    ctx.requireGm(GM_ONLY);
    const wanted = { sheetName: table.replace(/s$/, ""), takesBonus: takesBonus(table) };
    return (source) => readTable(ctx.request, { source, wanted });
  },

  pending: (_, read, table): PendingTable => ({ ...read, table }),

  propose: (ctx, pending) => tableProposal(pending, uploadedTable(ctx.draft, pending.table)),

  apply(ctx, pending) {
    ctx.requireGm(GM_ONLY);
    replaceTable(ctx.draft, pending.table, pending.dice, pending.rows);
    ctx.file({ game: "campaign", summary: `Uploaded the ${GM_TABLE_NAMES[pending.table]} table` });
    return inPlace(savedTableMessage(pending));
  },
});

const isD20 = (table: D20Table | GmTable): table is D20Table => table in BOOK_TABLES;

export const table = action({
  description: "Edit one of the Winter Turn's d20 tables, or add one that the book does not print",
  options: {
    table: required(
      choice("Which table it is", [...D20_TABLES, ...GM_TABLES], (each) =>
        isD20(each) ? BOOK_TABLES[each].name : GM_TABLE_NAMES[each],
      ),
    ),
    file: upload("Your table. Leave it out to download a d20 table, or to paste one of the others"),
  },
  gmOnly: GM_ONLY,
  run(ctx, { table, file }) {
    if (isD20(table)) return houseTable(ctx, table, file);
    return file ? tableUpload.open(ctx, { file }, table) : { form: pasteForm(table) };
  },
});

export const tableHandlers: Handler[] = [
  ...houseTableHandlers,
  ...tableUpload.handlers,
  on(sendPasted, (ctx, table) =>
    tableUpload.open(ctx, { pasted: PASTE_FIELDS.map(({ key }) => ctx.typed(key)).join("\n") }, table),
  ),
];
