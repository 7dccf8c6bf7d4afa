export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : time < 100 ? 1 : 0)} ms`;

export const whole = (count: number): string => Math.round(count).toLocaleString("en-GB");

/** One line of the results. */
export interface Figure {
  readonly measure: string;
  readonly result: string;
  readonly target: string;
  /** Left out where there is no target. */
  readonly met?: boolean;
  /** What it was worked out from. */
  readonly detail: string;
}

export const atMost = (measure: string, ratio: number, limit: number, detail: string): Figure => ({
  measure,
  result: `${ratio.toFixed(2)}x`,
  target: `at most ${limit}x`,
  met: ratio <= limit,
  detail,
});

export const atLeast = (measure: string, ratio: number, limit: number, detail: string): Figure => ({
  ...atMost(measure, ratio, limit, detail),
  target: `at least ${limit}x`,
  met: ratio >= limit,
});

export const noted = (measure: string, result: string, detail: string): Figure => ({
  measure,
  result,
  target: "",
  detail,
});

export const within = (measure: string, time: number, limit: number, detail: string): Figure => ({
  measure,
  result: ms(time),
  target: `under ${whole(limit)} ms`,
  met: time < limit,
  detail,
});

export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  const widths = header.map((name, column) => Math.max(name.length, ...rows.map((row) => row[column].length)));
  const line = (cells: readonly string[]) => cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ");
  const rule = widths.map((width) => "-".repeat(width));
  console.log(`\n${[header, rule, ...rows].map((cells) => `| ${line(cells)} |`).join("\n")}\n`);
}
