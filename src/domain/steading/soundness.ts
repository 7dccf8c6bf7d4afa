import { type Check, nearLimit, never, refers, unique } from "../campaign/soundness.ts";
import { LIMITS } from "../limits.ts";
import { folded } from "../words.ts";

const ROSTERS = ["residents", "neighbours", "resources", "fortifications", "steadingAssets"] as const;

export const SOUNDNESS: readonly Check[] = [
  never("steadings", "it has a second steading", () => (steading) => steading.id !== "steading"),
  refers("steadings", "procedures", ({ procedureId }) => procedureId),
  never("procedures", "a season is open that is not the latest", ({ steadings: [steading] }) => {
    return ({ id, kind, open }) => open && kind === "season" && id !== steading?.procedureId;
  }),
  ...ROSTERS.map((kind) => nearLimit(kind, LIMITS[kind], kind, ({ lostIn }) => lostIn === null)),
  nearLimit("threats", LIMITS.threats, "threats", ({ resolved }) => !resolved),
  nearLimit("improvements", LIMITS.ownImprovements, "improvements of the GM's own", ({ book }) => !book),
  nearLimit("projects", LIMITS.plans, "plans", ({ book }) => !book),
  nearLimit("reminders", LIMITS.reminders, "reminders", () => true),
  unique("improvements", "name", ({ book, name }) => book ?? ` ${folded(name)}`),
  unique("projects", "improvement", ({ book }) => book),
  unique("friendships", "winter and player", ({ winterId, memberId }) => `${winterId} ${memberId}`),
];
