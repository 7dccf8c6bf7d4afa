import * as z from "zod";
import { type AllRows, type Columns, KINDS, ROWS } from "../../domain/rows/index.ts";
import { quoted } from "../../domain/words.ts";
import { isOverweight } from "./bulk.ts";
import { damaged } from "./damage.ts";
import { type Archive, entry, heading, member } from "./format.ts";
import type { OldArchive, OldRow } from "./upgrades/upgrade.ts";

/** More than fit in an export of the largest size, or ever sit at one table. */
const MOST = { items: 500_000, members: 5000 } as const;

/** Compiling a schema takes longer than checking a few rows without. */
const WORTH_COMPILING = 1000;

const isObject = (value: unknown): value is OldRow =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function listOf(path: string, list: unknown, most: number): OldRow[] {
  if (!Array.isArray(list) || !list.every(isObject)) throw damaged(`its ${path} is not a list of records`);
  if (list.length > most) throw damaged(`its ${path} is longer than any campaign's`);
  const heavy = list.findIndex(isOverweight);
  if (heavy >= 0) throw damaged(`${path}.${heavy} is far longer than anything that play writes`);
  return list;
}

/** An export's lists, in whichever format, once they are known to be lists of a sane size. */
export function listsIn(json: unknown): OldArchive {
  const { members, rows, journal } = json as OldRow;
  if (!isObject(rows)) throw damaged("its rows are missing");
  let room: number = MOST.items;
  for (const [kind, list] of Object.entries(rows)) room -= listOf(`rows.${kind.slice(0, 40)}`, list, room).length;
  return {
    members: listOf("members", members, MOST.members),
    rows: rows as OldArchive["rows"],
    journal: listOf("journal", journal, MOST.items),
  };
}

function parse<T>(schema: z.ZodType<T>, value: unknown, ...path: (string | number)[]): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  throw damaged(`${[...path, ...(issue?.path ?? [])].join(".")} is wrong (${issue?.message})`.slice(0, 300));
}

/** One at a time and in place, so that the first fault ends it and no list is held twice. */
function parseEach<T>(schema: z.ZodType<T>, list: unknown[] | undefined, path: string): T[] {
  if (!list) throw damaged(`its ${path} is missing`);
  const checker = list.length > WORTH_COMPILING ? z.compile(schema) : schema;
  for (const [index, item] of list.entries()) list[index] = parse(checker, item, path, index);
  return list as T[];
}

/** Members are no kind of row, so no game's checks can reach them. */
function requireMembers({ members, rows }: Archive): void {
  const users = members.flatMap(({ userId }) => userId ?? []);
  const ids = new Set(members.map(({ id }) => id));
  if (ids.size < members.length || new Set(users).size < users.length) throw damaged("a member is in it twice");
  for (const kind of KINDS) {
    const loose = (rows[kind] as readonly Columns[]).find(({ memberId }) => memberId && !ids.has(`${memberId}`));
    if (loose) throw damaged(`the memberId of ${kind} ${loose.id} names nobody`);
  }
}

/** Holds an export that is in today's format to today's schemas. */
export function checked(json: unknown, lists: OldArchive): Archive {
  const stray = Object.keys(lists.rows).find((kind) => !Object.hasOwn(ROWS, kind));
  if (stray !== undefined) throw damaged(`it has a kind of row that I do not know, ${quoted(stray)}`);
  const rows = KINDS.map((kind) => [kind, parseEach<unknown>(ROWS[kind], lists.rows[kind], `rows.${kind}`)]);
  const archive = {
    ...parse(heading, json),
    members: parseEach(member, lists.members, "members"),
    rows: Object.fromEntries(rows) as AllRows,
    journal: parseEach(entry, lists.journal, "journal"),
  };
  requireMembers(archive);
  return archive;
}
