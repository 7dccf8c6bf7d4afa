import type { Change, Columns } from "../rows/index.ts";
import type { Procedure } from "../rows/procedure.ts";
import { type Draft, sameValue } from "./draft.ts";

/** What undo needs to know of an action. */
export interface Footprint {
  readonly changes: readonly Change[];
  readonly reliedOn: readonly string[];
}

/** A procedure's token is renewed by undo and not put back, so it is never what two actions clash over. */
const columnsOf = ({ kind, after }: Change): string[] =>
  Object.keys(after ?? {}).filter((column) => kind !== "procedures" || column !== "token");

const isWhole = ({ before, after }: Change): boolean => !before || !after;

function clash(earlier: Change, later: Change): boolean {
  if (earlier.kind !== later.kind || earlier.id !== later.id) return false;
  // Any two steps of one procedure come in order, whichever of its columns each happened to change.
  if (earlier.kind === "procedures" || isWhole(earlier) || isWhole(later)) return true;
  return columnsOf(later).some((column) => columnsOf(earlier).includes(column));
}

const reliesOn = ({ reliedOn }: Footprint, change: Change): boolean =>
  reliedOn.includes(change.id) || columnsOf(change).some((column) => reliedOn.includes(`${change.id}.${column}`));

/** Ids are long and random, so finding one anywhere in an action's changes means that it refers to that row. */
function mentions({ changes }: Footprint, rows: readonly Change[]): boolean {
  if (rows.length === 0) return false;
  const text = JSON.stringify(changes);
  return rows.some(({ id }) => text.includes(id));
}

/** Whether `later` must be undone before `earlier` can be. */
export function dependsOn(later: Footprint, earlier: Footprint): boolean {
  const made = earlier.changes.filter(({ before }) => !before);
  const removedSince = later.changes.filter(({ after }) => !after);
  return (
    earlier.changes.some((one) => reliesOn(later, one) || later.changes.some((other) => clash(one, other))) ||
    mentions(later, made) ||
    mentions(earlier, removedSince)
  );
}

/** Whether every column that an action wrote still holds what it wrote. */
export const isIntact = (draft: Draft, { changes }: Footprint): boolean =>
  changes.every((change) => {
    const row: Columns | undefined = draft.get(change.kind, change.id);
    if (!row || !change.after) return !row && !change.after;
    return columnsOf(change).every((column) => sameValue(row[column], change.after?.[column]));
  });

/** Takes an action back whole, and gives the procedures that it moved and that still exist. */
export function revert(draft: Draft, { changes }: Footprint): Procedure[] {
  draft.apply(changes.map(({ kind, id, before, after }) => ({ kind, id, before: after, after: before })));
  const moved = changes.flatMap(({ kind, id }) => (kind === "procedures" && draft.get(kind, id)) || []);
  for (const procedure of moved) procedure.token = draft.newId();
  return moved;
}
