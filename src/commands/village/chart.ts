import type { Draft } from "../../domain/engine/draft.ts";
import type { Challenge } from "../../domain/rows/village.ts";
import type { Attachment } from "../../views/message.ts";
import type { VillageHistory } from "../../views/village/tracks.ts";
import { offThread } from "../../workers/pool.ts";

export const historyOf = (draft: Draft, { id, morale }: Challenge): VillageHistory => ({
  morale,
  weeks: draft
    .all("weeks", { challengeId: id })
    .map((week) => ({ ...week }))
    .sort((a, b) => a.number - b.number),
});

export async function chartOf(history: VillageHistory): Promise<Attachment> {
  const { png, altText } = await offThread("village-chart", history);
  return { name: "village.png", data: png, altText };
}
