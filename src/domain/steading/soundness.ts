import { type Check, nearLimit, never, refers, unique } from "../campaign/soundness.ts";
import { LIMITS } from "../limits.ts";
import { folded } from "../words.ts";
import { ROSTER_KINDS, ROSTERS } from "./roster.ts";

export const SOUNDNESS: readonly Check[] = [
  never("steadings", "it has a second steading", () => (steading) => steading.id !== "steading"),
  refers("steadings", "procedures", ({ procedureId }) => procedureId),
  never("procedures", "a season is open that is not the latest", ({ steadings: [steading] }) => {
    return ({ id, kind, open }) => open && kind === "season" && id !== steading?.procedureId;
  }),
  ...ROSTER_KINDS.map((kind) => nearLimit(kind, LIMITS[kind], ROSTERS[kind].plural, ({ lostIn }) => lostIn === null)),
  nearLimit("threats", LIMITS.threats, "threats", ({ resolved }) => !resolved),
  nearLimit("improvements", LIMITS.ownImprovements, "improvements of the GM's own", ({ book }) => !book),
  nearLimit("projects", LIMITS.plans, "plans", ({ book }) => !book),
  nearLimit("reminders", LIMITS.reminders, "reminders", () => true),
  unique("improvements", "name", ({ book, name }) => book ?? ` ${folded(name)}`),
  unique("projects", "improvement", ({ book }) => book),
  never(
    "projects",
    "a plan has no steps",
    () =>
      ({ book, steps }) =>
        !book && steps.length === 0,
  ),
  never(
    "looseEnds",
    "a note for the GM names half a box",
    () =>
      ({ projectId, box }) =>
        !projectId !== !box,
  ),
  unique("friendships", "winter and player", ({ winterId, memberId }) => `${winterId} ${memberId}`),
];
