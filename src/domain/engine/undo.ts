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

const keyOf = ({ kind, id }: Change): string => rowKey(kind, id);

/** Whether two changes to one row must be undone in order. */
function clash(earlier: Change, later: Change): boolean {
  // Any two steps of one procedure come in order, whichever of its columns each happened to change.
  if (earlier.kind === "procedures" || isWhole(earlier) || isWhole(later)) return true;
  return columnsOf(later).some((column) => columnsOf(earlier).includes(column));
}

/** Whether a query finds a row of which only some columns are known. The others could hold anything. */
function mayFind({ match, name }: Query, known: Columns): boolean {
  const couldBeNamed = name === undefined || typeof known.name !== "string" || isCalled(name)({ name: known.name });
  return couldBeNamed && matches({ ...match, ...known }, match);
}

/** Whether a query would have had another answer without `change`. `steady` is the rest of its row, as far as is known. */
function answersOtherwise(draft: Draft, query: Query, change: Change, steady: Columns): boolean {
  if (query.highest) return isWhole(change) || columnsOf(change).includes(query.highest);
  const [before, after] = [change.before, change.after].map((side) => !!side && mayFind(query, { ...steady, ...side }));
  if (query.fewerThan === undefined) return before !== after;
  return !!before && !after && !draft.hasRoom(query.kind, query.fewerThan, query.match);
}

/** Ids are long and random, so finding one anywhere in an action's changes means that it refers to that row. */
const wordsIn = ({ changes }: Footprint): Set<string> => new Set(JSON.stringify(changes).match(/[0-9a-z]+/g));

/** The first of the later actions that must be undone before `earlier` can be. */
export function builtOn<Later extends Footprint>(draft: Draft, earlier: Footprint, since: readonly Later[]) {
  if (since.length === 0) return undefined;
  const changed = new Map(earlier.changes.map((change) => [keyOf(change), change]));
  const made = new Set(earlier.changes.filter(({ before }) => !before).map(({ id }) => id));
  const referredTo = wordsIn(earlier);
  const changedSince = new Set(
    since.flatMap(({ changes }) => changes.flatMap((each) => columnsOf(each).map((name) => `${keyOf(each)} ${name}`))),
  );

  function steadyPartOf(change: Change): Columns {
    const row = isWhole(change) ? {} : { ...draft.get(change.kind, change.id) };
    return Object.fromEntries(Object.entries(row).filter(([name]) => !changedSince.has(`${keyOf(change)} ${name}`)));
  }

  const readItsColumns = ({ rows }: Reads): boolean =>
    Object.entries(rows).some(([key, read]) => {
      const change = changed.get(key);
      return change && (isWhole(change) || columnsOf(change).some((column) => read.includes(column)));
    });

  const askedForItsRows = ({ queries }: Reads): boolean =>
    queries.some((query) =>
      earlier.changes.some(
        (each) => each.kind === query.kind && answersOtherwise(draft, query, each, steadyPartOf(each)),
      ),
    );

  const changedItsRows = ({ changes, secret }: Footprint): boolean =>
    changes.some((later) => {
      const change = changed.get(keyOf(later));
      // A public undo would speak of a row that has since been made a secret.
      return change && (clash(change, later) || (secret && !earlier.secret));
    });

  const wouldDangle = (later: Footprint): boolean =>
    [...wordsIn(later)].some((word) => made.has(word)) ||
    later.changes.some(({ id, after }) => !after && referredTo.has(id));

  return since.find(
    (later) =>
      !later.reads ||
      changedItsRows(later) ||
      readItsColumns(later.reads) ||
      wouldDangle(later) ||
      askedForItsRows(later.reads),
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
