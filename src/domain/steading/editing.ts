import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import { HERD_AGES, type Herd, type Season, type Size } from "../rows/steading.ts";
import { capitalised } from "../words.ts";
import { arrivalOf } from "./calendar.ts";
import { herdOf, setHerd } from "./herd.ts";
import { sizeOf } from "./improvements.ts";
import { endSeason, STATS, type Stat, setBlessing, setFavour, setStat, steadingOf, steadingSheet } from "./steading.ts";
import { callOffWaitingSeason, seasonInWaiting, unfinishedSeason } from "./under-way.ts";

interface Edit extends Partial<Record<Stat, number>>, Partial<Herd> {
  readonly name?: string;
  readonly size?: Size;
  readonly season?: Season;
  readonly year?: number;
  readonly owed?: number;
  readonly harvest?: boolean;
  readonly blessing?: boolean;
  readonly advantage?: boolean;
}

function write<C extends "name" | "size" | "year" | "owed">(draft: Draft, column: C, value: Edit[C]): void {
  const was = steadingSheet(draft)[column];
  if (value === undefined || value === was) return;
  draft.change(`${capitalised(column)} ${was} → ${value}`);
  Object.assign(steadingOf(draft), { [column]: value });
}

/** Moves the calendar and nothing else: a harvest, a debt and an open choice all stay to be settled. */
function setSeason(draft: Draft, season: Season, yearGiven: boolean): void {
  draft.change(`The season is set to ${season}, with no roll`);
  const { year } = steadingSheet(draft);
  if (!yearGiven && arrivalOf(steadingSheet(draft), season).year > year) {
    draft.aside(`It is still year ${year}. If a new one has begun, set the year option too.`);
  }
  Object.assign(steadingOf(draft), { season, turned: false });
  endSeason(draft);
  const waiting = seasonInWaiting(draft);
  if (waiting) draft.change(`The turn to ${waiting} that was waiting is called off`);
  callOffWaitingSeason(draft);
  const unfinished = unfinishedSeason(draft);
  if (unfinished) draft.aside(`${unfinished.title} is unfinished, and can still be played out.`);
}

function setHarvest(draft: Draft, waits: boolean): void {
  const { harvestOf, year } = steadingSheet(draft);
  if (waits === (harvestOf !== null)) return;
  steadingOf(draft).harvestOf = waits ? year : null;
  draft.change(waits ? "A harvest waits in the fields" : "No harvest waits any more");
}

export function editSteading(draft: Draft, edit: Edit): void {
  write(draft, "name", edit.name);
  write(draft, "size", edit.size);
  if (edit.size && edit.size !== sizeOf(draft)) {
    throw new Refusal("Township makes the steading a town. Remove it first, with /steading improvement.");
  }
  for (const stat of STATS) if (edit[stat] !== undefined) setStat(draft, stat, edit[stat]);
  write(draft, "year", edit.year);
  write(draft, "owed", edit.owed);
  if (edit.season && edit.season !== steadingSheet(draft).season)
    setSeason(draft, edit.season, edit.year !== undefined);
  if (edit.blessing !== undefined) setBlessing(draft, edit.blessing);
  if (edit.advantage !== undefined) setFavour(draft, edit.advantage);
  if (HERD_AGES.some((age) => edit[age] !== undefined)) {
    if (!herdOf(draft)) throw new Refusal("The steading has no Herd of Horses. Enter it with /steading improvement.");
    setHerd(draft, edit);
  }
  if (edit.harvest !== undefined) setHarvest(draft, edit.harvest);
  else if (edit.season === "autumn" && !steadingSheet(draft).turned && steadingSheet(draft).harvestOf === null) {
    draft.aside("If the harvest is still to come, set the harvest option too, or play /season autumn.");
  }
}
