/** An upgrade knows rows as they once were, so it uses none of today's types. */
export type OldRow = Record<string, unknown>;

/** An export in some earlier format. Nothing inside its rows has been checked. */
export interface OldArchive {
  members: OldRow[];
  rows: Record<string, OldRow[]>;
  journal: OldRow[];
}

/** Does to an export, in place, what one migration does to the database. */
export type Upgrade = (archive: OldArchive) => void;

export const rowsOf = ({ rows }: OldArchive, kind: string): OldRow[] => rows[kind] ?? [];

/** For kinds of row that are new. */
export const addKinds =
  (...kinds: string[]): Upgrade =>
  ({ rows }) => {
    for (const kind of kinds) rows[kind] ??= [];
  };

/** For columns that are new, with the values that older rows take. */
export const addColumns =
  (kind: string, columns: OldRow): Upgrade =>
  (archive) => {
    for (const row of rowsOf(archive, kind)) Object.assign(row, columns);
  };
