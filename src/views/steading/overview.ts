import { steadingSheet } from "../../domain/steading/steading.ts";
import { capitalised, listed } from "../../domain/words.ts";
import { joined, small } from "../markup.ts";
import type { View } from "../message.ts";
import type { Overview } from "../overview.ts";
import { statLine } from "../procedure.ts";
import { statFields } from "./stats.ts";

/** A table that has never touched the steading is not shown one. */
export function steadingOverview({ draft }: View): Overview {
  if (draft.all("steadings").length === 0) return {};
  const { name, season, debilities, owed } = steadingSheet(draft);
  const troubles = [
    ...(debilities.length > 0 ? [capitalised(listed(debilities))] : []),
    ...(owed > 0 ? [`Owes ${owed} Surplus`] : []),
  ];
  const lines = [statLine(statFields(draft)), ...(troubles.length > 0 ? [small(troubles.join(" · "))] : [])];
  return { date: season ? `${capitalised(season)} in ${name}` : undefined, fields: [{ name, value: joined(lines) }] };
}
