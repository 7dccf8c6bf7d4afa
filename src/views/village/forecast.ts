import type { Challenge } from "../../domain/rows/village.ts";
import type { Forecast } from "../../domain/village/planner/forecast.ts";
import type { Ballot } from "../../domain/village/votes.ts";
import type { VillageSettings } from "../../domain/village/week.ts";
import { md } from "../markup.ts";
import type { Message } from "../message.ts";
import { estimate, metricName, stakeLines } from "./metrics.ts";

export function forecastMessage(
  challenge: Challenge,
  settings: VillageSettings,
  ballots: readonly Ballot[],
  { plan, voted }: Forecast,
): Message {
  const stakes = stakeLines(challenge, settings);
  return {
    game: "village",
    title: `Forecast for week ${challenge.week}: suggested jobs`,
    body: ballots.flatMap(({ worker, job }, place) => {
      const suggested = plan.jobs[place];
      const instead = job && job !== suggested ? ` (voted ${metricName(job)})` : "";
      return suggested ? md`**${worker.character.name}** → ${metricName(suggested)}${instead}` : [];
    }),
    fields: [
      { name: "With this plan", value: `${estimate(plan.chance)} to win`, inline: true },
      { name: "As the votes stand", value: `${estimate(voted.chance)} to win`, inline: true },
      ...(stakes.length > 0 ? [{ name: "At stake", value: stakes.join("\n") }] : []),
    ],
    footer: "Simulated with other dice. Anyone without a vote, and every later week, follows the planner.",
  };
}
