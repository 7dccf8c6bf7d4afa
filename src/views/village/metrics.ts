import type { Challenge } from "../../domain/rows/village.ts";
import { fullNameOf, METRIC_TABLE, type Metric, metricsInPlay } from "../../domain/village/metrics.ts";
import { atStake, type Need } from "../../domain/village/stakes.ts";
import { LOSING_RUN, type VillageSettings } from "../../domain/village/week.ts";
import { listed, percent } from "../../domain/words.ts";
import type { Field } from "../message.ts";

export const metricName = (metric: Metric): string => METRIC_TABLE[metric].name;

/** A simulation proves nothing certain, so its chance is never given as 0% or 100%. */
export const estimate = (chance: number): string => percent(Math.min(0.999, Math.max(0.001, chance)));

export const metricFields = ({ morale, metrics, runs }: Challenge): Field[] =>
  metricsInPlay({ morale }).map((metric) => {
    const run = runs[metric] > 0 ? ` ⚠️ week ${runs[metric]} of ${LOSING_RUN} below zero` : "";
    return { name: fullNameOf(metric), value: `${metrics[metric]}${run}`, inline: true };
  });

const needs = (all: readonly Need[]): string =>
  listed(all.map(({ metric, gain }) => `${metricName(metric)} gains ${gain}`));

/** What hangs on this week's work. */
export function stakeLines(challenge: Challenge, settings: VillageSettings): string[] {
  const { toSurvive, toWin, exposed } = atStake(challenge, settings);
  const lastChance = metricsInPlay(settings).filter((metric) => challenge.runs[metric] === LOSING_RUN - 1);
  const undoable = exposed.filter((metric) => toWin || lastChance.includes(metric));
  return [
    toSurvive.length > 0 && `⚠️ Lost next week unless ${needs(toSurvive)}.`,
    toWin && (toWin.length > 0 ? `🌱 Won next week if ${needs(toWin)}.` : "🌱 Won next week, as things stand."),
    undoable.length > 0 && `The event comes before the check, and may yet lower ${listed(undoable.map(metricName))}.`,
  ].filter((line) => typeof line === "string");
}
