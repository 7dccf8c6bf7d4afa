import type { Who } from "../domain/engine/question.ts";
import type { GameId } from "../domain/rows/campaign.ts";
import { listed } from "../domain/words.ts";
import { control, word } from "./control.ts";
import type { Button } from "./message.ts";

/** One thing that holds up play, and whose it is. */
export interface Wait {
  /** Whoever it is for is pinged once for each key. */
  readonly key: string;
  readonly who: Who;
  /** What waits, to begin a sentence: `Week 3's vote`. */
  readonly what: string;
  /** The words of the ping, if not that it waits on them. */
  readonly call?: string;
}

/** Any more are counted. */
const MOST_NAMED = 4;

/** What those who are pinged for these are told. */
export function callText(waits: readonly Wait[]): string {
  const whats = [...new Set(waits.filter(({ call }) => !call).map(({ what }) => what))];
  const named =
    whats.length > MOST_NAMED ? [...whats.slice(0, MOST_NAMED - 1), `${whats.length - MOST_NAMED + 1} more`] : whats;
  const waiting = whats.length > 0 ? [`${listed(named)} ${whats.length > 1 ? "wait" : "waits"} on you.`] : [];
  return [...waiting, ...new Set(waits.flatMap(({ call }) => call ?? []))].join(" ");
}

/** Names a game, then one of its procedures or else nothing. */
export const nudge = control("nudge", word, word);

/** Pings all whom a game waits on, or only whom one of its procedures does. */
export const nudgeButton = (game: GameId, procedureId = ""): Button => ({
  id: nudge(game, procedureId),
  label: "Nudge",
});
