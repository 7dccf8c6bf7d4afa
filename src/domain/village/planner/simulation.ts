import { drawEvents } from "../events.ts";
import {
  checkVillage,
  endWeek,
  gainFrom,
  improve,
  NEW_VILLAGE,
  OPENING_STEPS,
  sufferEvent,
  type Village,
  type VillageSettings,
} from "../week.ts";
import type { Jobs, Party, Policy } from "./position.ts";

/** One game's dice. `slot` tells apart the dice of a week. */
export type Luck = (week: number, slot: number, sides: number) => number;

export interface SimulatedGame {
  party: Party;
  settings: VillageSettings;
  policy: Policy;
  /** An opened week and its jobs. Without it the game starts from the beginning. */
  from?: { village: Village; jobs: Jobs };
}

/** A game that is still undecided this many weeks on counts as not won. */
const HORIZON = 52;
const EVENT_SLOTS = 3;

/** Plays one game to its end with the rules that real play uses. */
export function wins(game: SimulatedGame, luck: Luck): boolean {
  const { settings, policy, from } = game;
  let village = from ? workWeek(game, from.village, from.jobs, luck) : NEW_VILLAGE;
  for (let played = 0; played < HORIZON; played++) {
    for (const step of OPENING_STEPS[settings.order]) {
      if (step === "event") {
        village = sufferEvents(village, luck);
        continue;
      }
      const checked = checkVillage(village, settings);
      if (checked.outcome) return checked.outcome === "won";
      village = checked.village;
    }
    village = workWeek(game, village, policy(village), luck);
  }
  return false;
}

function sufferEvents(village: Village, luck: Luck): Village {
  let slot = 0;
  return drawEvents((sides) => luck(village.week, slot++, sides)).reduce(sufferEvent, village);
}

function workWeek({ party, settings }: SimulatedGame, opened: Village, jobs: Jobs, luck: Luck): Village {
  const worked = jobs.reduce((village, job, seat) => {
    const check = luck(village.week, EVENT_SLOTS + seat, 20) + (party[seat]?.[job] ?? 0) + settings.bonus;
    return improve(village, job, gainFrom(check, party.length));
  }, opened);
  return endWeek(worked, settings);
}
