import type { Who } from "../domain/engine/question.ts";
import type { GameId } from "../domain/rows/campaign.ts";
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

/** Names a game, then one of its procedures or else nothing. */
export const nudge = control("nudge", word, word);

/** Pings all whom a game waits on, or only whom one of its procedures does. */
export const nudgeButton = (game: GameId, procedureId = ""): Button => ({
  id: nudge(game, procedureId),
  label: "Nudge",
});
