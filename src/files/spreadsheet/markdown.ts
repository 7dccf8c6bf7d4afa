import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { linesIn } from "./csv.ts";
import { RowGatherer, type Sheet } from "./sheet.ts";

/** The line under a table's headings. */
const isRule = (line: string): boolean => /^[\s|:>-]+$/.test(line) && line.includes("|") && line.includes("-");

const LINK = /\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]|\[([^[\]]*)\]\([^()]*\)/g;
const EMPHASIS = /(?<![\\\w*])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]+)(?<=\S)\1(?!\w)/g;

/** The words of some Markdown, without its emphasis, links and escapes. */
export const unmarked = (text: string): string =>
  text
    .replace(/<br ?\/?>/gi, " ")
    .replace(LINK, "$1$2")
    .replace(EMPHASIS, "$2")
    .replace(/\\([^\w\s])/g, "$1");

const cellsIn = (line: string): string[] =>
  line
    .trim()
    .replace(/^(> ?)?\|/, "")
    .split(/(?<!\\)\|/, LIMITS.sheetColumns + 1);

/** Each table on a page of Markdown, named after the heading above it. */
export function markdownSheets(text: string): Sheet[] {
  if (!/- ?:? ?\||\| ?:?-/.test(text)) return [];
  const lines = linesIn(text);
  const rules = lines.flatMap((line, index) =>
    isRule(line) && lines[index - 1]?.includes("|") && !lines[index - 2]?.includes("|") ? index : [],
  );
  if (rules.length > LIMITS.sheets)
    throw new Refusal(`That page has more than ${LIMITS.sheets} tables, which is the limit.`);

  return rules.map((rule, place) => {
    const gatherer = new RowGatherer();
    let end = rule - 1;
    for (; lines[end]?.includes("|"); end++) {
      const line = lines[end] ?? "";
      if (!isRule(line)) gatherer.add(end + 1, cellsIn(line));
    }
    const above = lines.slice(rules[place - 1] ?? 0, rule - 1).findLast((line) => /^(#|\*\*)/.test(line));
    return {
      name: unmarked(above?.slice(0, LIMITS.nameLength) ?? `Table ${place + 1}`).replace(/^#+ */, ""),
      rows: gatherer.rows.map(({ number, texts }) => ({ number, texts: texts.map(unmarked) })),
      convention: { likely: "," },
      around: [...range(1, rule - 1), ...range(end + 1, lines.length)],
    };
  });
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, step) => from + step);
