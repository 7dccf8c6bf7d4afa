import { EVENTS } from "./events.ts";
import { type Metric, metricsInPlay } from "./metrics.ts";
import { decayOf, LOSING_RUN, type Village, type VillageSettings, WINTER_WEEKS } from "./week.ts";

export interface Need {
  metric: Metric;
  /** The least that this week's work must add, decay included. */
  gain: number;
}

export interface Stakes {
  /** Lost next week unless every one of these is met. */
  toSurvive: Need[];
  /** Won next week if every one of these is met; empty when nothing more is needed, null before the twelfth week. */
  toWin: Need[] | null;
  /** Metrics that next week's event can still drag down before the check, so that meeting a need may not be enough. */
  exposed: Metric[];
}

/** What hangs on this week's work, for a village whose week has been opened. */
export function atStake({ week, metrics, runs }: Village, settings: VillageSettings): Stakes {
  const inPlay = metricsInPlay(settings);
  const needsToReach = (level: number) =>
    inPlay
      .map((metric) => ({ metric, gain: level + decayOf(metric, settings) - metrics[metric] }))
      .filter(({ gain }) => gain > 0);
  const endangered = inPlay.filter((metric) => EVENTS.some(({ endangers }) => endangers === metric));
  return {
    toSurvive: needsToReach(0).filter(({ metric }) => runs[metric] === LOSING_RUN - 1),
    toWin: week >= WINTER_WEEKS ? needsToReach(1) : null,
    exposed: settings.order === "event-first" ? endangered : [],
  };
}
