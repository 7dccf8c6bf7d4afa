import type { Draft } from "../../domain/engine/draft.ts";
import type { Challenge } from "../../domain/rows/village.ts";
import { isOver, lastWeekPlayed, rulesFor } from "../../domain/village/challenge.ts";
import type { Attachment } from "../../views/message.ts";
import type { VillageHistory } from "../../views/village/tracks.ts";
import { builtTask, POOLS } from "../../workers/pool.ts";
import type { Request } from "../framework/request.ts";

const drawChart = POOLS.charts.job<typeof import("../../workers/village/chart.ts").default>(builtTask("village/chart"));

export function historyOf(draft: Draft, challenge: Challenge): VillageHistory {
  const weeks = draft.all("weeks", { challengeId: challenge.id }).map((week) => ({ ...week }));
  const twists = draft.all("twists", { challengeId: challenge.id }).map((twist) => ({ ...twist }));
  // An event may have been chosen for a week that never came.
  const lastWeek = isOver(challenge) ? (lastWeekPlayed(draft, challenge)?.number ?? 0) : Number.POSITIVE_INFINITY;
  return {
    definition: challenge.definition,
    rules: rulesFor(draft, challenge),
    weeks: weeks.sort((a, b) => a.number - b.number),
    twists: twists.filter(({ week }) => week <= lastWeek),
  };
}

export async function chartOf(request: Request, history: VillageHistory): Promise<Attachment> {
  const { png, altText } = await drawChart(request, history);
  return { name: "village.png", data: png, altText };
}
