import { currentWeek } from "../../domain/village/challenge.ts";
import type { Frame } from "../message.ts";
import { finishRolls } from "./controls.ts";
import { liveWeek } from "./live.ts";
import { metricFields } from "./metrics.ts";

/** Around a week whose checks wait for real dice. */
export const weekFrame: Frame = ({ draft }, { id, subjectId }, question) => {
  if (!question || !subjectId) return { footer: "See /village board for the village as it stands" };
  const challenge = draft.need("challenges", subjectId);
  const week = currentWeek(draft, challenge);
  return {
    fields: metricFields(challenge),
    rows: [[{ id: finishRolls(id), label: "GM: roll the rest" }]],
    ...(week && { live: liveWeek(week) }),
  };
};
