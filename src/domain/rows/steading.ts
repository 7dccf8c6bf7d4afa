import * as z from "zod";
import { LIMITS } from "../limits.ts";
import type { Bounds } from "../typed.ts";
import { id, name } from "./campaign.ts";

export const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
export type Season = (typeof SEASONS)[number];

export const SIZES = ["hamlet", "village", "town"] as const;
export type Size = (typeof SIZES)[number];

export const DEBILITIES = ["diminished", "lacking", "malcontent"] as const;
export type Debility = (typeof DEBILITIES)[number];
export const debilities = z.array(z.enum(DEBILITIES)).max(DEBILITIES.length).readonly();

export const STAT: Bounds = { min: -1, max: 3 };
export const SURPLUS: Bounds = { min: 0, max: 9999 };
export const YEARS: Bounds = { min: 1, max: 9999 };
export const OWN_EFFECT: Bounds = { min: -20, max: 20 };

const within = ({ min, max }: Bounds) => z.int().min(min).max(max);
const note = z.string().min(1).max(LIMITS.remarkLength).nullable();

export const steadingRow = z.object({
  id,
  name,
  size: z.enum(SIZES),
  fortunes: within(STAT),
  surplus: within(SURPLUS),
  population: within(STAT),
  prosperity: within(STAT),
  defenses: within(STAT),
  debilities,
  year: within(YEARS),
  /** Null until the first season. */
  season: z.enum(SEASONS).nullable(),
  /** Whether the season came by `/season`, and was not merely set by hand. */
  turned: z.boolean(),
  /** New at each turn of the season, so that a button from an earlier one does nothing. */
  turnId: id,
  /** The latest season's procedure. Its harvest and its debt are played out there too. */
  procedureId: id.nullable(),
  /** Tor's blessing. */
  blessed: z.boolean(),
  /** The year whose harvest is still in the fields. */
  harvestOf: within(YEARS).nullable(),
  /** Surplus to be consumed before winter ends. */
  owed: within(SURPLUS),
  /** The turn that brought the last winter, if it was mild. */
  mildWinterId: id.nullable(),
});
export type Steading = z.infer<typeof steadingRow>;

export const BOOK_IMPROVEMENTS = [
  "watch",
  "weapons",
  "militia",
  "stream",
  "raincatching",
  "market",
  "township",
  "greater-harvest",
  "mill",
  "housing",
  "wall",
] as const;
export type BookImprovement = (typeof BOOK_IMPROVEMENTS)[number];

export const improvementRow = z.object({
  id,
  name,
  /** Null for one of the GM's own. */
  book: z.enum(BOOK_IMPROVEMENTS).nullable(),
  /** For Additional Housing. */
  onFields: z.boolean(),
  /** What one of the GM's own yields or, below zero, costs in upkeep. */
  surplus: within(OWN_EFFECT),
  /** When it does so. Null is every season. */
  season: z.enum(SEASONS).nullable(),
});
export type Improvement = z.infer<typeof improvementRow>;

/** A resident or a resource. */
export const rosterRow = z.object({ id, name, note, lostIn: within(YEARS).nullable() });
export type RosterEntry = z.infer<typeof rosterRow>;

/** One player's relationship with a resident, improved in one mild winter. */
export const friendshipRow = z.object({ id, residentId: id, memberId: id, winterId: id });

export const SEVERITY: Bounds = { min: 1, max: 99 };

export const threatRow = z.object({
  id,
  name,
  note,
  /** One more each time that it gets worse. */
  severity: within(SEVERITY),
  revealed: z.boolean(),
  resolved: z.boolean(),
});
export type Threat = z.infer<typeof threatRow>;

export const CUE_KINDS = ["threat", "threats", "trade", "news", "insight"] as const;
export type CueKind = (typeof CUE_KINDS)[number];

/** Something that a season leaves for the GM to bring into play. */
export const cueRow = z.object({ id, kind: z.enum(CUE_KINDS), season: z.enum(SEASONS), year: within(YEARS) });
export type Cue = z.infer<typeof cueRow>;

export const STEADING_ROWS = {
  steadings: steadingRow,
  improvements: improvementRow,
  residents: rosterRow,
  resources: rosterRow,
  friendships: friendshipRow,
  threats: threatRow,
  cues: cueRow,
};
