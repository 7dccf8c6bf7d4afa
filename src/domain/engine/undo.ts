import type { Change, Columns } from "../rows/index.ts";
import type { Procedure } from "../rows/procedure.ts";
import { isCalled } from "../words.ts";
import type { Draft } from "./draft.ts";
import { type Query, type Reads, rowKey } from "./reads.ts";
import { matches } from "./tracked-rows.ts";
import { sameValue } from "./working-copy.ts";

/** What undo needs to know of an action. */
export interface Footprint {
  readonly changes: readonly Change[];
  /** Null if they were not recorded, so that it may have read anything. */
  readonly reads: Reads | null;
  readonly secret: boolean;
}

/** A procedure's token is renewed by undo and not put back, so it is never what two actions clash over. */
const columnsOf = ({ kind, after }: Change): string[] =>
  Object.keys(after ?? {}).filter((column) => kind !== "procedures" || column !== "token");

const isWhole = ({ before, after }: Change): boolean => !before || !after;

const sameRow = (one: Change, other: Change): boolean => one.kind === other.kind && one.id === other.id;

function clash(earlier: Change, later: Change): boolean {
  if (!sameRow(earlier, later)) return false;
  // Any two steps of one procedure come in order, whichever of its columns each happened to change.
  if (earlier.kind === "procedures" || isWhole(earlier) || isWhole(later)) return true;
  return columnsOf(later).some((column) => columnsOf(earlier).includes(column));
}

/** Whether a query finds a row of which only some columns are known. The others could hold anything. */
function mayFind({ match, name }: Query, known: Columns): boolean {
  const couldBeNamed = name === undefined || typeof known.name !== "string" || isCalled(name)({ name: known.name });
  return couldBeNamed && matches({ ...match, ...known }, match);
}

/** Gives a test of whether an action would have read something else without `change`. */
function readerOf(draft: Draft, change: Change, since: readonly Change[]): (reads: Reads) => boolean {
  const { kind, id, before, after } = change;
  const unsteady = since.filter((later) => sameRow(later, change)).flatMap(columnsOf);
  const steady = Object.entries(draft.get(kind, id) ?? {}).filter(([column]) => !unsteady.includes(column));

  function answersOtherwise(query: Query): boolean {
    if (query.kind !== kind) return false;
    if (query.highest) return isWhole(change) || columnsOf(change).includes(query.highest);
    const finds = (columns: Columns | null) =>
      !!columns && mayFind(query, { ...Object.fromEntries(steady), ...columns });
    if (query.fewerThan === undefined) return finds(before) !== finds(after);
    return finds(before) && !finds(after) && !draft.hasRoom(kind, query.fewerThan, query.match);
  }

  return ({ rows, queries }) =>
    rows[rowKey(kind, id)]?.some((column) => isWhole(change) || columnsOf(change).includes(column)) ||
    queries.some(answersOtherwise);
}

/** Ids are long and random, so finding one anywhere in an action's changes means that it refers to that row. */
function mentions({ changes }: Footprint, rows: readonly Change[]): boolean {
  if (rows.length === 0) return false;
  const text = JSON.stringify(changes);
  return rows.some(({ id }) => text.includes(id));
}

/** The first of the later actions that must be undone before `earlier` can be. */
export function builtOn<Later extends Footprint>(draft: Draft, earlier: Footprint, since: readonly Later[]) {
  const changedSince = since.flatMap(({ changes }) => changes);
  const readers = earlier.changes.map((change) => readerOf(draft, change, changedSince));
  const made = earlier.changes.filter(({ before }) => !before);
  return since.find((later) => {
    const { reads, changes, secret } = later;
    // A public undo would speak of a row that has since been made a secret.
    const collides = secret && !earlier.secret ? sameRow : clash;
    const removed = changes.filter(({ after }) => !after);
    return (
      !reads ||
      readers.some((wasReadIn) => wasReadIn(reads)) ||
      earlier.changes.some((one) => changes.some((other) => collides(one, other))) ||
      mentions(later, made) ||
      mentions(earlier, removed)
    );
  });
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
