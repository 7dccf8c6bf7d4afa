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

/** Plays one game to its end, and says whether it was won. */
export type Game = (luck: Luck) => boolean;

/** A game that is still undecided this many weeks after it could first be won counts as not won. */
export const OVERTIME = 40;

const EVENT_SLOTS = { event: 0, "first event": 1, "second event": 2 };
const FIRST_CHECK_SLOT = 3;

export function openWeek(village: Village, rules: Rules, luck: Luck, choice: EventChoice): Verdict | null {
  for (const step of OPENING_STEPS[rules.order]) {
    if (step === "check") {
      const verdict = checkVillage(village, rules);
      if (verdict) return verdict;
    } else {
      const rows = drawEvents(rules, (sides, key) => luck(village.week, EVENT_SLOTS[key], sides), choice);
      for (const row of rows) sufferEvent(village, rules, row);
    }
  }
  return null;
}

export function workWeek(village: Village, { rules, party }: Setup, jobs: Jobs, luck: Luck): void {
  for (let seat = 0; seat < jobs.length; seat++) {
    const job = jobs[seat] ?? 0;
    const check = luck(village.week, FIRST_CHECK_SLOT + seat, CHECK_DIE) + (party[seat]?.[job] ?? 0) + rules.bonus;
    adjust(village, job, gainFrom(check, party.length));
  }
  endWeek(village, rules);
}

function playOn(village: Village, setup: Setup, policy: Policy, luck: Luck, nextEvent: EventChoice): boolean {
  const lastWeek = Math.max(village.week, setup.rules.length) + OVERTIME;
  for (let choice = nextEvent; village.week <= lastWeek; choice = null) {
    const verdict = openWeek(village, setup.rules, luck, choice);
    if (verdict) return verdict === "won";
    workWeek(village, setup, policy(village), luck);
  }
  return false;
}

export function gameFromStart(setup: Setup, policy: Policy): Game {
  return (luck) => playOn(newVillage(setup.rules), setup, policy, luck, null);
}

/** This week is worked with `jobs`, and every later one under `policy`. */
export function gameFrom(position: Position, jobs: Jobs, policy: Policy): Game {
  const thisWeek = { rules: position.rules, party: partyThisWeek(position) };
  return (luck) => {
    const village = copyOf(position.village);
    workWeek(village, thisWeek, jobs, luck);
    return playOn(village, position, policy, luck, position.nextEvent);
  };
}
