import { Parser } from "htmlparser2";
import * as z from "zod";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { listOf } from "../json.ts";
import { tooManyRows } from "../spreadsheet/sheet.ts";
import { diceNamedIn } from "./dice.ts";
import type { Entry, Listing } from "./entries.ts";

const words = z.string().max(LIMITS.cellLength).nullish();

/** Until Foundry 13 a result has `text`, and from then on a `name` and a `description`. */
const rollTable = z.object({
  formula: z.string().nullish(),
  results: listOf(z.object({ range: z.tuple([z.int(), z.int()]), text: words, name: words, description: words })),
});

const BREAKS = /^(p|br|div|li|tr|td|th|h\d)$/;
/** A link to a document, or a roll to click: `@UUID[…]{Rope}`, `[[/r 1d6]]`. */
const ENRICHED = /(?:@\w+\[([^[\]]*)\]|\[\[(?:\/\w+ )?([^[\]]*)\]\])(?:\{([^{}]*)\})?/g;

function plain(html: string): string {
  let text = "";
  const gap = (tag: string) => {
    if (BREAKS.test(tag)) text += " ";
  };
  const ontext = (more: string) => {
    text += more;
  };
  new Parser({ ontext, onopentagname: gap, onclosetag: gap }).end(html);
  return text.replace(ENRICHED, (_, link, roll, label) => label ?? roll ?? link).trim();
}

/** The JSON that Export Data writes for a RollTable. Its formula is often left as it was made, so the ranges decide. */
export function foundryTable(json: unknown): Listing {
  const { data } = rollTable.safeParse(json);
  if (!data)
    throw new Refusal(
      "That roll table is damaged: each result needs a range and its text. Export it from Foundry again.",
    );
  if (data.results.length > LIMITS.sheetRows) throw tooManyRows();

  // Foundry draws together all the results that share a range.
  const entries = new Map<string, Entry>();
  for (const [index, { range, text, name, description }] of data.results.entries()) {
    const parts = (name || description ? [name, description] : [text]).map((each) => plain(each ?? ""));
    const result = [...new Set(parts)].filter(Boolean).join(": ");
    const earlier = entries.get(`${range}`);
    entries.set(
      `${range}`,
      earlier ? { ...earlier, result: `${earlier.result}; ${result}` } : { number: index + 1, range, result },
    );
  }
  return { entries: [...entries.values()], hint: diceNamedIn(data.formula ?? ""), notes: [] };
}
