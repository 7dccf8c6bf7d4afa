import type { Frame } from "../message.ts";
import { finishRolls } from "./controls.ts";
import { metricFields } from "./metrics.ts";

/** Around a week whose checks wait for real dice. */
export const weekFrame: Frame = ({ draft }, { id, subjectId }, question) => {
  if (!question || !subjectId) return { footer: "See /village board for the village as it stands" };
  return {
    fields: metricFields(draft.need("challenges", subjectId)),
    rows: [[{ id: finishRolls(id), label: "GM: roll the rest" }]],
  };
};
