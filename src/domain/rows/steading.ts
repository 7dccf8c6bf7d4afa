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
export const HEAD_COUNT: Bounds = { min: 0, max: 999 };
export const COINAGE: Bounds = { min: 0, max: 9999 };
export const WORK_COST: Bounds = { min: 0, max: 20 };

/** How many seasons running a village must be at its fullest before it can be a town. */
export const SEASONS_TO_TOWN = 4;

const within = ({ min, max }: Bounds) => z.int().min(min).max(max);
const note = z.string().min(1).max(LIMITS.remarkLength).nullable();

export const keys = z.array(z.string().min(1).max(32)).max(32).readonly();

export const MUSTER_PICKS = ["defenses", "fortunes", "unled", "promise"] as const;
export type MusterPick = (typeof MUSTER_PICKS)[number];
export const muster = z.array(z.enum(MUSTER_PICKS)).max(MUSTER_PICKS.length).readonly();

/** Oldest first, which is the order that they are lost in. */
export const HERD_AGES = ["horses", "yearlings", "foals"] as const;
export const herd = z.record(z.enum(HERD_AGES), within(HEAD_COUNT)).readonly();
export type Herd = z.infer<typeof herd>;

export const METALS = ["silver", "gold"] as const;
export const MEASURES = ["purses", "handfuls", "coins"] as const;
export const treasury = z.record(z.enum(METALS), z.record(z.enum(MEASURES), within(COINAGE)).readonly()).readonly();
export type Treasury = z.infer<typeof treasury>;

const steadingRow = z.object({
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
  /** Whether it holds advantage for its next +Fortunes roll. */
  favoured: z.boolean(),
  /** What was picked for the muster that holds. Empty when none does. */
  muster,
  /** Fortunes as they stood for this season's own roll. Null until that is made. */
  seasonFortunes: within(STAT).nullable(),
  /** The once-a-season moves that have been made in this one. */
  movesMade: keys,
  /** How many seasons running have passed at Population +3. */
  fullSeasons: within({ min: 0, max: SEASONS_TO_TOWN }),
  /** The last year whose hunt left the aurochs too few to hunt in the next. */
  overhuntedIn: within(YEARS).nullable(),
  /** It counts only while the steading has the Herd of Horses. */
  herd,
  treasury,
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
  "aurochs",
  "trades",
  "herd",
  "reputation",
  "inn",
  "palisade",
] as const;
export type BookImprovement = (typeof BOOK_IMPROVEMENTS)[number];

const improvementRow = z.object({
  id,
  name,
  /** Null for one of the GM's own. */
  book: z.enum(BOOK_IMPROVEMENTS).nullable(),
  /** For Additional Housing. */
  onFields: z.boolean(),
  /** What it yields or, below zero, costs in upkeep, where the GM has set that. */
  surplus: within(OWN_EFFECT),
  /** When it does so. Null is every season. */
  season: z.enum(SEASONS).nullable(),
});
export type Improvement = z.infer<typeof improvementRow>;

/** `cost` is the Surplus for a step that is a Pull Together, and null for any other. */
const planStep = z.object({ id, text: name, cost: within(WORK_COST).nullable() }).readonly();
export type PlanStep = z.infer<typeof planStep>;
export const planSteps = z.array(planStep).max(LIMITS.stepsInPlan).readonly();

/** The checklist of one of the book's improvements, or of a plan of the GM's. */
const projectRow = z.object({
  id,
  name,
  /** Null for a plan. */
  book: z.enum(BOOK_IMPROVEMENTS).nullable(),
  /** A plan's own steps. */
  steps: planSteps,
  ticked: keys,
  /** Whether what finishing it gives has been applied. */
  rewarded: z.boolean(),
});
export type Project = z.infer<typeof projectRow>;

/** Something that a move leaves with the GM. It may be a project's box, to tick when the story allows. */
const looseEndRow = z.object({
  id,
  title: z.string().min(1).max(LIMITS.remarkLength),
  advice: z.string().min(1).max(LIMITS.remarkLength),
  projectId: id.nullable(),
  box: z.string().min(1).max(32).nullable(),
});
export type LooseEnd = z.infer<typeof looseEndRow>;

/** Told as its season arrives. A season of null is every one. */
const reminderRow = z.object({
  id,
  name: z.string().min(1).max(LIMITS.remarkLength),
  season: z.enum(SEASONS).nullable(),
});
export type Reminder = z.infer<typeof reminderRow>;

/** A resident, a neighbour, a resource, a fortification or an asset. */
const rosterRow = z.object({ id, name, note, lostIn: within(YEARS).nullable() });
export type RosterEntry = z.infer<typeof rosterRow>;

/** One player's relationship with a resident, improved in one mild winter. */
const friendshipRow = z.object({ id, residentId: id, memberId: id, winterId: id });

export const SEVERITY: Bounds = { min: 1, max: 99 };

const threatRow = z.object({
  id,
  name,
  note: z.string().min(1).max(LIMITS.threatNoteLength).nullable(),
  /** One more each time that it gets worse. */
  severity: within(SEVERITY),
  revealed: z.boolean(),
  resolved: z.boolean(),
});
export type Threat = z.infer<typeof threatRow>;

export const CUE_KINDS = ["threat", "threats", "trade", "news", "insight"] as const;
export type CueKind = (typeof CUE_KINDS)[number];

/** Something that a season leaves for the GM to bring into play. */
const cueRow = z.object({ id, kind: z.enum(CUE_KINDS), season: z.enum(SEASONS), year: within(YEARS) });
export type Cue = z.infer<typeof cueRow>;

export const STEADING_ROWS = {
  steadings: steadingRow,
  improvements: improvementRow,
  residents: rosterRow,
  neighbours: rosterRow,
  resources: rosterRow,
  fortifications: rosterRow,
  steadingAssets: rosterRow,
  friendships: friendshipRow,
  threats: threatRow,
  cues: cueRow,
  projects: projectRow,
  looseEnds: looseEndRow,
  reminders: reminderRow,
};
