import { type Range, rangeLabel } from "../../domain/engine/table.ts";
import { counted } from "../../domain/words.ts";
import { bold, md } from "../markup.ts";
import type { Message } from "../message.ts";
import { intoPages } from "../pages.ts";

export function uploadedTableMessage(name: string, rows: readonly { range: Range; result: string }[]): Message {
  const [shown = []] = intoPages(rows.map(({ range, result }) => md`${bold(rangeLabel(range))} ${result}`));
  const more = rows.length > shown.length ? `And ${counted(rows.length - shown.length, "more row")}. ` : "";
  return {
    game: "winter-turn",
    title: `${name}: ${counted(rows.length, "row")}, from 1 to ${rows.at(-1)?.range[1]}`,
    body: shown,
    footer: `${more}While Away the Hours rolls on this table from now on. /undo takes it back.`,
  };
}
