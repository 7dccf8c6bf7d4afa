import { GM_TABLE_NAMES, GM_TABLES } from "../../domain/rows/winter-turn.ts";
import { uploadedTableMessage } from "../../views/winter-turn/uploaded-table.ts";
import { offThread } from "../../workers/pool.ts";
import { action } from "../framework/command.ts";
import { choice, required, upload } from "../framework/options.ts";
import { defer } from "../framework/reply.ts";

export const table = action({
  description: "Upload your own Research, Idyllic gathering or Vein Results table",
  options: {
    table: required(choice("Which table it is", GM_TABLES, (each) => GM_TABLE_NAMES[each])),
    file: required(upload("A CSV with a range and a result in each row, such as 1-3,Wild sage")),
  },
  gmOnly: "upload a table",
  run: (_, { table, file }) =>
    defer("private", async (again) => {
      const rows = await offThread("read-table", file);
      return again((ctx) => {
        const { draft } = ctx;
        const name = GM_TABLE_NAMES[table];
        for (const old of draft.all("tableRows", { table })) draft.remove("tableRows", old);
        for (const { range, result } of rows) draft.add("tableRows", { table, from: range[0], to: range[1], result });
        ctx.file({ summary: `Uploaded the ${name} table` });
        return { message: uploadedTableMessage(name, rows) };
      });
    }),
});
