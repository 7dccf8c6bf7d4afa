import type { Draft } from "../../domain/engine/draft.ts";
import type { Challenge } from "../../domain/rows/village.ts";
import { rulesFor, villageOf } from "../../domain/village/challenge.ts";
import { levelOf, metricNames, metricsInPlay, type Played, runOf } from "../../domain/village/metrics.ts";
import { atStake, type Need } from "../../domain/village/stakes.ts";
import { turnTitle } from "../../domain/village/turns.ts";
import { chosenEvent } from "../../domain/village/twists.ts";
import { listed, percent } from "../../domain/words.ts";
import type { Field } from "../message.ts";

/** A simulation proves nothing certain, so its chance is never given as 0% or 100%. */
export const estimate = (chance: number): string => percent(Math.min(0.999, Math.max(0.001, chance)));

export const metricFields = (challenge: Played & Pick<Challenge, "metrics">): Field[] =>
  metricsInPlay(challenge).map((metric) => ({
    name: metric.name,
    value: `${levelOf(challenge, metric)}`,
    inline: true,
  }));

/** How near the metrics are to losing the challenge, if any has begun a week below zero. The nearest come first. */
export function runLines(challenge: Challenge): string[] {
  const metrics = metricsInPlay(challenge);
  const runs = [...new Set(metrics.map((metric) => runOf(challenge, metric)))].filter((run) => run > 0);
  return runs
    .sort((a, b) => b - a)
    .map((run) => {
      const names = metricNames(metrics.filter((metric) => runOf(challenge, metric) === run));
      return `⚠️ ${turnTitle(challenge, run)} of ${challenge.definition.lostAfter} below zero: ${names}`;
    });
}

/** What hangs on this week's work. */
export function stakeLines(draft: Draft, challenge: Challenge): string[] {
  const nextEvent = chosenEvent(draft, challenge, challenge.week + 1);
  const { toSurvive, toWin, exposed, helped } = atStake(villageOf(challenge), rulesFor(draft, challenge), nextEvent);
  const metrics = metricsInPlay(challenge);
  const next = `next ${challenge.definition.turn}`;
  const needs = (all: readonly Need[]) =>
    listed(all.map(({ metric, gain }) => `${metrics[metric]?.name} gains ${gain}`));
  const may = (verb: string, places: readonly number[]) =>
    places.length > 0 ? `${verb} ${listed(places.map((place) => `${metrics[place]?.name}`))}` : [];
  const swings = [may("lower", exposed), may("raise", helped)].flat();
  return [
    toSurvive.length > 0 && `⚠️ Lost ${next} unless ${needs(toSurvive)}.`,
    toWin && (toWin.length > 0 ? `🌱 Won ${next} if ${needs(toWin)}.` : `🌱 Won ${next}, as things stand.`),
    swings.length > 0 && `The event comes before the check, and may yet ${swings.join(", or ")}.`,
  ].filter((line) => typeof line === "string");
}
