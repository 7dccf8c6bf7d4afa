import { Draft } from "../engine/draft.ts";
import { type Footprint, revert } from "../engine/undo.ts";
import type { Kind, Row } from "../rows/index.ts";
import { folded } from "../words.ts";

type Place = string | false;

const named = ({ name }: { name: string }): string => folded(name);

/** The places that a row takes, and that no other of its kind may then have. */
const PLACES: { readonly [K in Kind]?: (row: Row<K>) => Place[] } = {
  gms: ({ memberId, roleId }) => [`${memberId} ${roleId}`],
  characters: (character) => [named(character)],
  people: (person) => [
    !person.dead && `${person.characterId} ${named(person)}`,
    person.trueLove !== null && person.trueLove !== "broken" && person.characterId,
  ],
  assets: (asset) => [`${asset.characterId} ${named(asset)}`],
  effects: ({ characterId, kind, personId }) => [`${characterId} ${kind} ${personId}`],
  improvements: (improvement) => [named(improvement)],
  residents: (resident) => [resident.lostIn === null && named(resident)],
  resources: (resource) => [resource.lostIn === null && named(resource)],
  threats: (threat) => [!threat.resolved && named(threat)],
  friendships: ({ winterId, memberId }) => [`${winterId} ${memberId}`],
};

const placesOf = <K extends Kind>(kind: K, row: Row<K> | undefined): string[] =>
  (row && PLACES[kind]?.(row).filter((place) => place !== false)) || [];

/**
 * The ids of the rows that now hold a place which undoing `footprint` would give back to another, such as a name or being
 * someone's true love. Whatever took the place read only that it was free, which left it no row to rely on.
 */
export function rivalsOf(draft: Draft, footprint: Footprint): string[] {
  const undone = new Draft(draft, draft.world);
  revert(undone, footprint);
  return footprint.changes.flatMap(({ kind, id }) => {
    const held = placesOf(kind, draft.get(kind, id));
    const regained = placesOf(kind, undone.get(kind, id)).filter((place) => !held.includes(place));
    if (regained.length === 0) return [];
    const isRival = (row: Row) => row.id !== id && placesOf(kind, row).some((place) => regained.includes(place));
    return undone.all(kind).flatMap((row) => (isRival(row) ? row.id : []));
  });
}
