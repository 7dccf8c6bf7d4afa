import type { Draft } from "../../domain/engine/draft.ts";
import type { GameId } from "../../domain/rows/campaign.ts";
import { steadingYear } from "../../domain/steading/steading.ts";
import { latestWinter } from "../../domain/winter-turn/winters.ts";

/** The games that count years, each by its own calendar. Zero until that game has begun. */
const CALENDARS: Partial<Record<GameId, (draft: Draft) => number>> = {
  "winter-turn": (draft) => latestWinter(draft)?.number ?? 0,
  steading: steadingYear,
};

/** The year that an action is filed under: its own game's, or else the furthest that any game has reached. */
export const yearOf = (draft: Draft, game: GameId): number =>
  CALENDARS[game]?.(draft) || Math.max(1, ...Object.values(CALENDARS).map((year) => year(draft)));
