import {
  adjust,
  checkVillage,
  copyOf,
  drawEvents,
  type EventChoice,
  endWeek,
  gainFrom,
  newVillage,
  OPENING_STEPS,
  type Rules,
  sufferEvent,
  type Verdict,
  type Village,
} from "../rules.ts";
import { CHECK_DIE } from "./gains.ts";
import { type Jobs, type Policy, type Position, partyThisWeek, type Setup } from "./position.ts";

/** One game's dice. `slot` tells apart the dice of a week. */
export type Luck = (week: number, slot: number, sides: number) => number;

/** Is shown dice that have been rolled, before they take effect. */
export interface Onlooker {
  beforeEvents(village: Village, rows: readonly number[]): void;
  beforeWork(village: Village, jobs: Jobs, faceOf: (seat: number) => number): void;
}

/** Plays one game to its end, and says whether it was won. An onlooker needs luck that repeats a face when asked twice. */
export type Game = (luck: Luck, onlooker?: Onlooker) => boolean;

/** A game that is still undecided this many weeks after it could first be won counts as not won. */
const OVERTIME = 40;

const EVENT_SLOTS = { event: 0, "first event": 1, "second event": 2 };
const FIRST_CHECK_SLOT = 3;

const checkDie = (luck: Luck, week: number, seat: number) => luck(week, FIRST_CHECK_SLOT + seat, CHECK_DIE);

export function openWeek(
  village: Village,
  rules: Rules,
  luck: Luck,
  choice: EventChoice,
  onlooker?: Onlooker,
): Verdict | null {
  for (const step of OPENING_STEPS[rules.order]) {
    if (step === "check") {
      const verdict = checkVillage(village, rules);
      if (verdict) return verdict;
    } else {
      const rows = drawEvents(rules, (sides, key) => luck(village.week, EVENT_SLOTS[key], sides), choice);
      if (choice === null) onlooker?.beforeEvents(village, rows);
      for (const row of rows) sufferEvent(village, rules, row);
    }
  }
  return null;
}

export function workWeek(village: Village, { rules, party }: Setup, jobs: Jobs, luck: Luck): void {
  for (let seat = 0; seat < jobs.length; seat++) {
    const job = jobs[seat] ?? 0;
    const check = checkDie(luck, village.week, seat) + (party[seat]?.[job] ?? 0) + rules.bonus;
    adjust(village, job, gainFrom(check, party.length));
  }
  endWeek(village, rules);
}

function playOn(
  village: Village,
  setup: Setup,
  policy: Policy,
  luck: Luck,
  nextEvent: EventChoice,
  onlooker?: Onlooker,
): boolean {
  const lastWeek = Math.max(village.week, setup.rules.length) + OVERTIME;
  for (let choice = nextEvent; village.week <= lastWeek; choice = null) {
    const verdict = openWeek(village, setup.rules, luck, choice, onlooker);
    if (verdict) return verdict === "won";
    const jobs = policy(village);
    onlooker?.beforeWork(village, jobs, (seat) => checkDie(luck, village.week, seat));
    workWeek(village, setup, jobs, luck);
  }
  return false;
}

export function gameFromStart(setup: Setup, policy: Policy): Game {
  return (luck, onlooker) => playOn(newVillage(setup.rules), setup, policy, luck, null, onlooker);
}

/** This week is worked with `jobs`, and every later one under `policy`. */
export function gameFrom(position: Position, jobs: Jobs, policy: Policy): Game {
  const thisWeek = { rules: position.rules, party: partyThisWeek(position) };
  return (luck, onlooker) => {
    const village = copyOf(position.village);
    workWeek(village, thisWeek, jobs, luck);
    return playOn(village, position, policy, luck, position.nextEvent, onlooker);
  };
}
