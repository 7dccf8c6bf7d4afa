import { LIMITS } from "../limits.ts";
import { DEFAULT_SETTINGS } from "../rows/campaign.ts";
import type { AllRows, Kind, Row } from "../rows/index.ts";
import { folded } from "../words.ts";

/**
 * One thing that play keeps true and that no schema or foreign key does, so that a restore must check it. Gives what is
 * wrong, to finish "That export is damaged: …". It may be handed a huge campaign, so it takes linear time.
 */
export type Check = (rows: AllRows) => string | undefined;

/** What a row is counted under. A row that gives nothing is not counted. */
type KeyOf<K extends Kind> = (row: Row<K>) => string | number | boolean | null;

/** The tables and undo can take a list past the limit that holds for what is added by hand. */
const LEEWAY = 5;

const listOf = <K extends Kind>(rows: AllRows, kind: K): readonly Row<K>[] => rows[kind];

export const atMost =
  <K extends Kind>(kind: K, most: number, keyOf: KeyOf<K>, flaw: string): Check =>
  (rows) => {
    const counts = new Map<unknown, number>();
    for (const key of listOf(rows, kind).map(keyOf)) {
      if (!key) continue;
      const count = (counts.get(key) ?? 0) + 1;
      if (count > most) return flaw;
      counts.set(key, count);
    }
    return undefined;
  };

export const unique = <K extends Kind>(kind: K, what: string, keyOf: KeyOf<K>): Check =>
  atMost(kind, 1, keyOf, `two ${kind} have the same ${what}`);

/** For a limit that commands keep. `what` follows "far more than the limit of 100". */
export const nearLimit = <K extends Kind>(kind: K, limit: number, what: string, keyOf: KeyOf<K>): Check =>
  atMost(kind, LEEWAY * limit, keyOf, `it has far more than the limit of ${limit} ${what}`);

/** Every id that `idsIn` finds in a row of one kind is that of a row of the other. */
export const refers =
  <K extends Kind>(from: K, to: Kind, idsIn: (row: Row<K>) => string | readonly string[] | null | false): Check =>
  (rows) => {
    const ids = new Set(listOf(rows, to).map(({ id }) => id));
    const loose = listOf(rows, from).find((row) => [idsIn(row) || []].flat().some((id) => !ids.has(id)));
    return loose && `${from} ${loose.id} refers to one of the ${to} that is missing`;
  };

/** No row is as `isFlawed` describes. It is first given all the rows, to look up what it needs just once. */
export const never =
  <K extends Kind>(kind: K, flaw: string, isFlawed: (rows: AllRows) => (row: Row<K>) => unknown): Check =>
  (rows) =>
    listOf(rows, kind).some(isFlawed(rows)) ? flaw : undefined;

export const byId = <R extends Row>(rows: readonly R[]): Map<string, R> => new Map(rows.map((row) => [row.id, row]));

/** What holds whichever games are played. */
export const CAMPAIGN_SOUNDNESS: readonly Check[] = [
  ({ settings: [only, another] }) =>
    only?.id === DEFAULT_SETTINGS.id && !another ? undefined : "its settings are missing",
  atMost(
    "characters",
    LIMITS.charactersPerCampaign,
    () => true,
    `it has more than ${LIMITS.charactersPerCampaign} characters`,
  ),
  unique("timeLimits", "game", ({ game }) => game),
  unique("characters", "name", ({ name }) => folded(name)),
  refers("procedures", "characters", ({ characterId }) => characterId),
  never("procedures", "something is neither finished nor open", () => (each) => each.open !== each.queue.length > 0),
  atMost("procedures", 2000, ({ open }) => open, "it has more half-played things than any table could"),
];
