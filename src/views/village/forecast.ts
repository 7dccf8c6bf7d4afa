import type { Challenge } from "../../domain/rows/village.ts";
import { metricsInPlay } from "../../domain/village/metrics.ts";
import type { Forecast } from "../../domain/village/planning/forecast.ts";
import { turnName } from "../../domain/village/turns.ts";
import type { Ballot } from "../../domain/village/votes.ts";
import { md } from "../markup.ts";
import type { Message, View } from "../message.ts";
import { estimate, stakeLines } from "./metrics.ts";

/** Reads the week at once, and gives the message for when its forecast has been worked out. */
export function forecastMessage({ draft }: View, challenge: Challenge, ballots: readonly Ballot[]) {
  const stakes = stakeLines(draft, challenge);
  const metrics = metricsInPlay(challenge);
  const { turn } = challenge.definition;
  const later = ballots.some(({ order }) => order)
    ? `As the votes stand, standing orders hold in every later ${turn}, and the rest follow the planner.`
    : `Anyone without a vote, and every later ${turn}, follows the planner.`;
  return ({ plan, voted }: Forecast): Message => ({
    game: "village",
    title: `Forecast for ${turnName(challenge)}: suggested jobs`,
    body: ballots.map(({ worker, cast, order, job }, seat) => {
      const suggested = metrics[plan.jobs[seat] ?? 0];
      const why = job === order && !cast ? "standing order:" : "voted";
      const instead = job && job !== suggested ? ` (${why} ${job.name})` : "";
      return md`**${worker.character.name}** → ${suggested?.name ?? ""}${instead}`;
    }),
    fields: [
      { name: "With this plan", value: `${estimate(plan.chance)} to win`, inline: true },
      { name: "As the votes stand", value: `${estimate(voted.chance)} to win`, inline: true },
      ...(stakes.length > 0 ? [{ name: "At stake", value: stakes.join("\n") }] : []),
    ],
    footer: `Simulated with other dice. ${later}`,
  });
}
