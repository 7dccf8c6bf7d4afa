import { METRICS, type Metric, metricsInPlay, perMetric } from "../metrics.ts";
import { decayOf, type Village, type VillageSettings, WINTER_WEEKS } from "../week.ts";
import { formCrews, joinCrews, MOST_CREWS } from "./crews.ts";
import { greedyOver } from "./greedy.ts";
import { appraise, LEARNED, type Signal, signaller, type Weights } from "./network.ts";
import { conditionsOf, type Outlook, outlookWith } from "./outlook.ts";
import { averageGains, type FixedJobs, type Jobs, type Party, type Policy, type Position } from "./position.ts";
import { climb, type SignalOf } from "./search.ts";

/** A job for every character, fitted around those already fixed. It rolls no dice. */
export function suggestJobs({ village, party, settings }: Position, fixed: FixedJobs = []): Jobs {
  return plannerPolicy(party, settings, fixed)(village);
}

/** Starts from simple play, then moves and swaps jobs for as long as the network's appraisal rises. */
export function plannerPolicy(
  party: Party,
  settings: VillageSettings,
  fixed: FixedJobs = [],
  weights: Weights = LEARNED,
): Policy {
  const metrics = metricsInPlay(settings);
  const everyone = averageGains(party, settings).map((gains, seat) => ({ seats: [seat], gains }));
  const capacity = joinCrews(everyone).gains;
  const settled = perMetric((metric) => joinCrews(everyone.filter((_, seat) => fixed[seat] === metric)));
  const crews = formCrews(
    everyone.filter((_, seat) => !fixed[seat]),
    metrics,
  );
  const simplePlay = greedyOver(
    crews.map(({ gains }) => gains),
    settings,
    perMetric((metric) => settled[metric].gains[metric]),
  );

  const sources = metrics.map((metric, index) =>
    rememberSignals(
      metric,
      decayOf(metric, settings),
      (team) => {
        const workers = [settled[metric], ...crews.filter((_, crew) => team & (1 << crew))];
        return outlookWith(
          workers.flatMap(({ seats }) => seats),
          metric,
          party,
          settings,
        );
      },
      (village) => signaller(weights, index, conditionsOf(village, metric, capacity[metric], party.length, settings)),
    ),
  );
  const crewOf = party.map((_, seat) => crews.findIndex(({ seats }) => seats.includes(seat)));

  return (village) => {
    const jobs = simplePlay(village).map((metric) => METRICS.indexOf(metric));
    const signalsOf = sources.map((source) => source(village));
    climb(jobs, signalsOf, (signals) => appraise(weights, village.week, signals));
    return crewOf.map((crew, seat) => fixed[seat] ?? METRICS[jobs[crew] ?? 0] ?? "food");
  };
}

/** A forecast meets the same few hundred states of a metric again and again, so each signal is worked out once. */
function rememberSignals(
  metric: Metric,
  decay: number,
  outlookFor: (team: number) => Outlook,
  signallerFor: (village: Village) => (readings: number[]) => Signal,
): (village: Village) => SignalOf {
  const outlooks: Outlook[] = [];
  const stages: { toSignal: (readings: number[]) => Signal; byLevel: Map<number, SignalOf> }[] = [];
  return (village) => {
    const stage = village.runs[metric] * 2 + Number(village.week >= WINTER_WEEKS);
    stages[stage] ??= { toSignal: signallerFor(village), byLevel: new Map() };
    const { toSignal, byLevel } = stages[stage];
    const unworked = village.metrics[metric] - decay;
    const known = byLevel.get(unworked);
    if (known) return known;
    const signals = new Array<Signal>(2 ** MOST_CREWS);
    const signalOf = (team: number) => {
      if (signals[team]) return signals[team];
      outlooks[team] ??= outlookFor(team);
      signals[team] = toSignal(outlooks[team](unworked));
      return signals[team];
    };
    byLevel.set(unworked, signalOf);
    return signalOf;
  };
}
