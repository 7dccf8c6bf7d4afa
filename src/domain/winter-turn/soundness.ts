import { byId, type Check, nearLimit, never, refers, unique } from "../campaign/soundness.ts";
import { LIMITS } from "../limits.ts";

const owner = ({ characterId }: { characterId: string }): string => characterId;

const playedOut = (kind: "turns" | "journeys", procedureKind: string): Check[] => [
  refers(kind, "procedures", ({ id }) => id),
  refers("procedures", kind, (procedure) => procedure.kind === procedureKind && procedure.id),
  never(kind, `one of its ${kind} is open in a winter that has ended`, (rows) => {
    const [procedures, winters] = [byId(rows.procedures), byId(rows.winters)];
    return ({ id, winterId }) => procedures.get(id)?.open && !winters.get(winterId)?.open;
  }),
];

export const SOUNDNESS: readonly Check[] = [
  nearLimit("people", LIMITS.peoplePerCharacter, "people for one character", owner),
  nearLimit("assets", LIMITS.assetsPerCharacter, "assets for one character", owner),
  nearLimit(
    "obligations",
    LIMITS.openObligationsPerCharacter,
    "debts and open threads for one character",
    (obligation) => obligation.open && owner(obligation),
  ),
  unique("effects", "kind and character", ({ characterId, kind, personId }) => `${characterId} ${kind} ${personId}`),
  unique("tableDice", "table", ({ table }) => table),
  unique("tableRows", "range", ({ table, from }) => `${table} ${from}`),
  unique("houseTables", "table", ({ id, table, inUse }) => (inUse ? table : id)),
  refers("effects", "people", ({ personId }) => personId),
  // What has been settled may be about someone who has since gone.
  refers("obligations", "people", ({ open, personId }) => open && personId),
  refers("obligations", "assets", ({ open, assetId }) => open && assetId),
  refers("journeys", "characters", ({ travellers }) => travellers),
  ...playedOut("turns", "turn"),
  ...playedOut("journeys", "journey"),
  never("winters", "a winter is open that is not the latest", ({ winters }) => {
    const latest = winters.reduce((highest, { number }) => Math.max(highest, number), 0);
    return ({ open, number }) => open && number < latest;
  }),
];
