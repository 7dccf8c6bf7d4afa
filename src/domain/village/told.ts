import type { Draft } from "../engine/draft.ts";
import type { Line, Procedure } from "../rows/procedure.ts";
import type { Week } from "../rows/village.ts";

// One procedure tells a week's work and then, under a second heading, how the next week begins.

const lastSection = (log: readonly Line[]): number =>
  Math.max(
    0,
    log.findLastIndex(({ kind }) => kind === "heading"),
  );

export const procedureThatOpened = (draft: Draft, week: Week | undefined): Procedure | undefined =>
  week?.procedureId ? draft.get("procedures", week.procedureId) : undefined;

/** How a week began, without its heading. */
export function openingOf(draft: Draft, week: Week): Line[] {
  const log = procedureThatOpened(draft, week)?.log ?? [];
  return log.slice(lastSection(log) + 1);
}

/** The checks and the decay that a finished procedure told. */
export const workIn = ({ log }: Procedure): Line[] => log.slice(0, lastSection(log));
