import { SEASONS, type Season, type Steading, YEARS } from "../rows/steading.ts";
import { capitalised } from "../words.ts";

export type When = { readonly season: Season; readonly year: number };

export const dateOf = ({ season, year }: When): string => `${capitalised(season)}, year ${year}`;

/** When a turn to `season` lands. The year advances on reaching or passing spring; a repeat stays in its year. */
export function arrivalOf({ season: now, year }: Steading, season: Season): When {
  const passesSpring = now !== null && SEASONS.indexOf(season) < SEASONS.indexOf(now);
  return { season, year: Math.min(passesSpring ? year + 1 : year, YEARS.max) };
}

/** The seasons that a turn to `season` would pass over. */
export function skippedBy({ season: now }: Steading, season: Season): Season[] {
  if (now === null || now === season) return [];
  const ahead = [...SEASONS, ...SEASONS].slice(SEASONS.indexOf(now) + 1);
  return ahead.slice(0, ahead.indexOf(season));
}

/** A season that was only set by hand has yet to be played, so playing it repeats nothing. */
export const repeats = (steading: Steading, season: Season): boolean => steading.season === season && steading.turned;

/** A steading that has had no season yet is taken to begin with spring. */
export const seasonAfter = (season: Season | null): Season =>
  (season && SEASONS[SEASONS.indexOf(season) + 1]) ?? "spring";

/** An autumn played again finds its own harvest still standing, and must not reap it twice. */
export const findsOwnHarvest = (steading: Steading, season: Season): boolean =>
  season === "autumn" && steading.harvestOf === arrivalOf(steading, season).year;
