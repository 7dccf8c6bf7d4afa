import { isOver, latestChallenge } from "../../domain/village/challenge.ts";
import { turnName } from "../../domain/village/turns.ts";
import type { View } from "../message.ts";
import type { Overview } from "../overview.ts";
import { statLine } from "../procedure.ts";
import { metricFields } from "./metrics.ts";

export function villageOverview({ draft }: View): Overview {
  const challenge = latestChallenge(draft);
  if (!challenge) return {};
  const { definition, state } = challenge;
  if (state === "gathering") return { fields: [{ name: definition.name, value: "The party gathers" }] };
  const stage = isOver(challenge) ? `${state} in ${turnName(challenge)}` : turnName(challenge);
  return { fields: [{ name: `${definition.name}: ${stage}`, value: statLine(metricFields(challenge)) }] };
}
