import type { EventChoice, EventRule, Rules, Village } from "./rules.ts";

export interface Need {
  metric: number;
  /** The least that this week's work must add, decay included. */
  gain: number;
}

export interface Stakes {
  /** Lost next week unless every one of these is met. */
  toSurvive: Need[];
  /** Won next week if every one of these is met; empty when nothing more is needed, null before the last week. */
  toWin: Need[] | null;
  /** Of the metrics that either hangs on, those that next week's event can still drag down before the check. */
  exposed: number[];
  /** And those that it can still lift. */
  helped: number[];
}

/** The events that can strike before next week's check. */
function eventsBeforeCheck({ order, events, faces }: Rules, choice: EventChoice): readonly EventRule[] {
  if (order === "check-first" || choice === "skip") return [];
  if (choice === null) return events;
  const sides = events[choice]?.rollTwice;
  return events.filter((_, row) => (sides ? faces.slice(0, sides).includes(row) : row === choice));
}

/** What hangs on this week's work, for a village whose week has been opened. */
export function atStake({ week, levels, runs }: Village, rules: Rules, nextEvent: EventChoice = null): Stakes {
  const needsToReach = (level: number): Need[] =>
    rules.metrics
      .map(({ decay }, metric) => ({ metric, gain: level + decay - (levels[metric] ?? 0) }))
      .filter(({ gain }) => gain > 0);
  const onLastChance = (metric: number) => runs[metric] === rules.lostAfter - 1;
  const toSurvive = needsToReach(0).filter(({ metric }) => onLastChance(metric));
  const toWin = week >= rules.length ? needsToReach(1) : null;

  const events = eventsBeforeCheck(rules, nextEvent);
  const moves = (metric: number, sign: number) =>
    events.some(({ changes }) => changes.some((each) => each.metric === metric && Math.sign(each.amount) === sign));
  // Halving takes nothing to zero, but what is lowered along with it has no such floor.
  const lowers = (metric: number) => moves(metric, -1) || events.some(({ halve }) => halve?.andLower === metric);
  const decisive = [...levels.keys()].filter((metric) => toWin || onLastChance(metric));
  return { toSurvive, toWin, exposed: decisive.filter(lowers), helped: decisive.filter((metric) => moves(metric, 1)) };
}
