import type { EventChoice, Rules, Village } from "../rules.ts";

/** For each character taking part, their best total for each metric in play, before any bonus. */
export type Party = readonly (readonly number[])[];

/** A challenge and those who play it. */
export interface Setup {
  readonly rules: Rules;
  readonly party: Party;
}

/** A metric for each character, in the party's order. */
export type Jobs = readonly number[];

/** The jobs already decided, in the party's order. A null or missing one is left to the planner. */
export type FixedJobs = readonly (number | null)[];

/** A week that has been opened (checked, and its events suffered) and now waits for jobs. */
export interface Position extends Setup {
  readonly village: Village;
  /** The jobs that this week's votes and standing orders have decided. */
  readonly votes: FixedJobs;
  /** The standing orders, which hold in every later week. */
  readonly orders: FixedJobs;
  /** What each character adds to this week's check alone. A missing one is 0. */
  readonly weekBonuses: readonly number[];
  /** For the opening of next week. */
  readonly nextEvent: EventChoice;
}

/** Chooses the jobs for an opened week. */
export type Policy = (village: Village) => Jobs;

/** The party as it works this week. */
export const partyThisWeek = ({ party, weekBonuses }: Position): Party =>
  party.map((totals, seat) => totals.map((total) => total + (weekBonuses[seat] ?? 0)));
