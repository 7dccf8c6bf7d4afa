import { table } from "../engine/table.ts";
import { signed } from "../words.ts";
import { EVENTS } from "./events.ts";
import { fullNameOf, METRIC_TABLE, METRICS } from "./metrics.ts";
import { SKILL_TABLE } from "./skills.ts";

/** The rows that play uses, in the shape that `/rules` shows. */
export const EVENT_TABLE = table(
  "Village events",
  EVENTS.map(({ range, title, rule }) => ({ range, title, gist: rule })),
);

export const METRIC_GISTS: readonly { title: string; gist: string }[] = METRICS.map((metric) => {
  const { decay, skills } = METRIC_TABLE[metric];
  const checks = skills.map(({ skill, bonus }) => SKILL_TABLE[skill].name + (bonus === 0 ? "" : ` ${signed(bonus)}`));
  return {
    title: metric === "morale" ? `${fullNameOf(metric)} (optional)` : fullNameOf(metric),
    gist: `Raised by ${checks.join(" or ")}. ${decay > 0 ? `Falls by ${decay} a week.` : "Does not decay."}`,
  };
});
