import { GM_TABLE_NAMES, GM_TABLES, type GmTable } from "../../domain/rows/winter-turn.ts";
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

export const table = action({
  description: "Upload or paste your own Research, Idyllic gathering or Vein Results table",
  options: {
    table: required(choice("Which table it is", GM_TABLES, (each) => GM_TABLE_NAMES[each])),
    file: upload("A spreadsheet, Markdown, text or Foundry RollTable. Leave it out to paste the table"),
  },
  gmOnly: GM_ONLY,
  run: (ctx, { table, file }) => (file ? tableUpload.open(ctx, { file }, table) : { form: pasteForm(table) }),
});

export const tableHandlers: Handler[] = [
  ...tableUpload.handlers,
  on(sendPasted, (ctx, table) =>
    tableUpload.open(ctx, { pasted: PASTE_FIELDS.map((key) => ctx.typed(key)).join("\n") }, table),
  ),
];
