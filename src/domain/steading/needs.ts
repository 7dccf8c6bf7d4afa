import type { Draft } from "../engine/draft.ts";
import type { BookImprovement } from "../rows/steading.ts";

/** What one Pull Together costs. */
export interface Work {
  readonly time: "a season" | "a month" | null;
  readonly surplus: number;
}

/** One line of a checklist. Its id is stored with each project. */
export interface Box {
  readonly id: string;
  readonly text: string;
  /** How often it must be ticked, if more than once. */
  readonly times?: number;
  /** Set if a Pull Together ticks it. */
  readonly work?: Work;
  /** An improvement without which it cannot be worked on. */
  readonly requires?: BookImprovement;
  /** The ticks that the sheet can see for itself. */
  seen?(draft: Draft): number;
}

/** Met by any `count` of its parts. */
export interface Group {
  readonly text: string;
  readonly count: number;
  readonly of: readonly Need[];
}

export type Need = Box | Group;

export const boxesIn = (needs: readonly Need[]): Box[] =>
  needs.flatMap((need) => ("of" in need ? boxesIn(need.of) : need));

export const timesOf = (box: Box): number => box.times ?? 1;

/** A checklist's ticks: a box's id, once for each. */
export type Ticks = readonly string[];

export const ticksOn = (draft: Draft, ticked: Ticks, box: Box): number =>
  Math.min(timesOf(box), Math.max(ticked.filter((id) => id === box.id).length, box.seen?.(draft) ?? 0));

export const partsMet = (draft: Draft, ticked: Ticks, group: Group): number =>
  group.of.filter((part) => isMet(draft, ticked, part)).length;

export const isMet = (draft: Draft, ticked: Ticks, need: Need): boolean =>
  "of" in need ? partsMet(draft, ticked, need) >= need.count : ticksOn(draft, ticked, need) === timesOf(need);

/** `a season and 1 Surplus`. */
const costOf = ({ time, surplus }: Work): string =>
  [time, surplus > 0 && `${surplus} Surplus`].filter(Boolean).join(" and ") || "no Surplus";

/** A need in a sentence. */
export function described(need: Need): string {
  if ("of" in need) return `${need.text} (${need.of.map(described).join("; ")})`;
  if (need.work?.time === null) return need.text;
  const times = timesOf(need) > 1 && need.work ? ` × ${need.times}` : "";
  return need.work ? `${need.text}: Pull Together${times}, for ${costOf(need.work)}${times && " each"}` : need.text;
}
