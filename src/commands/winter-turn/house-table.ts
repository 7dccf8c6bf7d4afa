import { Refusal } from "../../domain/refusal.ts";
import type { D20Table, HouseRow } from "../../domain/rows/winter-turn.ts";
import { BOOK_TABLES, rowsInUse } from "../../domain/winter-turn/d20-tables.ts";
import { houseTableFor, setHouseTable, turnsUnderWay } from "../../domain/winter-turn/terms.ts";
import { writeHouseTable } from "../../files/winter-turn/house-table.ts";
import { storyMessage } from "../../views/story.ts";
import {
  backToBook,
  downloadMessage,
  houseProposal,
  type PendingHouseTable,
  switchedMessage,
} from "../../views/winter-turn/house-table.ts";
import { builtTask, POOLS } from "../../workers/pool.ts";
import { type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { inPlace, postPrivately, type Reply, type Shown } from "../framework/reply.ts";
import type { Upload } from "../framework/request.ts";
import { previewedUpload } from "../uploads.ts";

const GM_ONLY = "change a table";

const readHouseTable = POOLS.uploads.job<typeof import("../../workers/winter-turn/read-house-table.ts").default>(
  builtTask("winter-turn/read-house-table"),
);

/** The players are told too, since it changes their odds. */
function switchTable(ctx: Context, table: D20Table, rows?: readonly HouseRow[]): Shown {
  ctx.requireGm(GM_ONLY);
  setHouseTable(ctx.draft, table, rows);
  ctx.draft.change(`${BOOK_TABLES[table].name} is now rolled on ${rows ? "the GM's own" : "the book's"} table`);
  ctx.file({ game: "winter-turn" });
  const { draft } = ctx.view;
  const news = [...draft.story, { kind: "aside", text: "/rules shows every row." } as const];
  return {
    ...inPlace(switchedMessage(table, houseTableFor(draft, table), turnsUnderWay(draft).length)),
    followUp: { message: storyMessage("winter-turn", "A house rule", news) },
  };
}

const houseUpload = previewedUpload({
  kind: "house-table",

  reader(ctx, table: D20Table) {
    ctx.requireGm(GM_ONLY);
    return (source) => readHouseTable(ctx.request, { source, table });
  },

  pending: (_, read, table): PendingHouseTable => ({ ...read, table }),

  propose: (ctx, pending) => houseProposal(pending, houseTableFor(ctx.draft, pending.table)),

  apply: (ctx, { table, rows }) => switchTable(ctx, table, rows),
});

/** Takes a GM's version of one of the four d20 tables or, with no file, gives the one in use to edit. */
export function houseTable(ctx: Context, table: D20Table, file: Upload | undefined): Reply {
  if (file) return houseUpload.open(ctx, { file }, table);
  const { draft } = ctx.view;
  return postPrivately(
    downloadMessage(table, houseTableFor(draft, table), writeHouseTable(table, rowsInUse(draft, table))),
  );
}

export const houseTableHandlers: Handler[] = [
  ...houseUpload.handlers,

  on(backToBook, (ctx, table, id) => {
    const inUse = houseTableFor(ctx.draft, table);
    if (inUse?.id === id) return switchTable(ctx, table);
    throw new Refusal(
      inUse
        ? "That table has been replaced since, so nothing was changed. Run /campaign table again."
        : "The book's table is already in use.",
    );
  }),
];
