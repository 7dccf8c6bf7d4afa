export type Range = readonly [from: number, to: number];

export interface TableRow {
  readonly range: Range;
  readonly title: string;
}

/** What `/rules` shows of a table. Play, the odds and `/rules` all read the same rows. */
export interface Table<R extends TableRow = TableRow> {
  readonly name: string;
  readonly rows: readonly R[];
}

export function rangeLabel([from, to]: Range): string {
  if (to === Number.POSITIVE_INFINITY) return `${from}+`;
  if (from === Number.NEGATIVE_INFINITY) return `${to} or less`;
  return from === to ? `${from}` : `${from}-${to}`;
}

/** `8 or 9`, for the middle of a sentence. */
export function rangeInWords([from, to]: Range): string {
  if (to === Number.POSITIVE_INFINITY) return `${from} or more`;
  return from === to ? `${from}` : `${from} ${to === from + 1 ? "or" : "to"} ${to}`;
}

/** What ranges that run upwards leave out: between them, or of `least`, which is all that they should cover. */
export function gapsIn(ranges: readonly Range[], least: Range): Range[] {
  const starts = [...ranges.map(([from]) => from), least[1] + 1];
  return [least[0] - 1, ...ranges.map(([, to]) => to)]
    .map((end, place): Range => [end + 1, (starts[place] ?? 0) - 1])
    .filter(([from, to]) => from <= to);
}

export const covers = ({ rows }: Table, total: number): boolean =>
  rows.some(({ range: [from, to] }) => from <= total && total <= to);

/** The first gap or overlap in ranges that should run upwards without either. */
export function flawIn(ranges: readonly Range[]): string | undefined {
  for (const [index, range] of ranges.entries()) {
    const previous = ranges[index - 1];
    if (range[0] > range[1]) return `${rangeLabel(range)} runs backwards`;
    if (!previous) continue;
    if (range[0] <= previous[1]) return `${rangeLabel(previous)} overlaps ${rangeLabel(range)}`;
    if (range[0] > previous[1] + 1) return `nothing covers ${rangeLabel([previous[1] + 1, range[0] - 1])}`;
  }
  return undefined;
}

export function table<R extends TableRow>(name: string, rows: readonly R[]): Table<R> {
  const flaw = flawIn(rows.map((row) => row.range));
  if (flaw) throw new Error(`${name}: ${flaw}`);
  return { name, rows };
}

/** A total past either end of a table takes the row at that end. */
export function rowAt<R extends TableRow>({ name, rows }: Table<R>, total: number): R {
  const row = rows.find(({ range }) => total <= range[1]) ?? rows.at(-1);
  if (!row) throw new Error(`${name} has no rows`);
  return row;
}
