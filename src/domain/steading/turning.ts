import type { Draft } from "../engine/draft.ts";
import { begin } from "../engine/procedure.ts";
import { playLast } from "../engine/stages.ts";
import type { Procedure } from "../rows/procedure.ts";
import { SEASONS_TO_TOWN, type Season, STAT } from "../rows/steading.ts";
import { capitalised } from "../words.ts";
import { arrivalOf, dateOf, findsOwnHarvest, repeats } from "./calendar.ts";
import { harvest, winterDebt } from "./dues.ts";
import { remind } from "./reminders.ts";
import { UNADJUSTED } from "./rolls.ts";
import { claim } from "./season.ts";
import { endSeason, steadingOf, steadingSheet } from "./steading.ts";
import {
  type Call,
  callInWaiting,
  callOffWaitingSeason,
  latestSeason,
  SEASON,
  SEASON_PROCEDURE,
  stillToCome,
  unfinishedSeason,
} from "./under-way.ts";

export type { Call };

/** The parts of a call that the GM spelled out. */
export type Terms = Partial<Omit<Call, "season">>;

export const ARRIVALS: Record<Season, string> = {
  spring: "The stream runs loud with meltwater.",
  summer: "The days are long, and the barley is high.",
  autumn: "The leaves turn, and the barns stand open.",
  winter: "Snow shuts the roads, and the stores must last.",
};

const arrive = SEASON.defineScene("arrive", "steading.arrive", (scene, call) => {
  const steading = steadingOf(scene);
  const when = arrivalOf(steading, call.season);
  scene.heading(`${capitalised(call.season)} comes`);
  scene.tell(ARRIVALS[call.season]);
  endSeason(scene);
  remind(scene, call.season);
  const aSeasonHasPassed = steading.season !== null && steading.season !== call.season;
  if (aSeasonHasPassed && steading.population === STAT.max) {
    steading.fullSeasons = Math.min(steading.fullSeasons + 1, SEASONS_TO_TOWN);
  }
  Object.assign(steading, when, { turned: true, turnId: scene.newId() });
  Object.assign(scene.procedure, { title: dateOf(when), memberId: null });
  if (call.season === "autumn") steading.harvestOf = when.year;
  if (call.season === "winter") steading.mildWinterId = null;
  scene.next(claim({ ...call, ...when }));
});

const leave = SEASON.defineScene("leave", "steading.leave", (scene, call) => {
  if (!findsOwnHarvest(steadingSheet(scene), call.season)) scene.next(harvest({ reaperId: null }));
  scene.next(winterDebt(), arrive(call));
});

/** The procedure of `season`, if that is the current one and its roll is not yet played out. */
export const stillPlaying = (draft: Draft, season: Season): Procedure | undefined =>
  repeats(steadingSheet(draft), season) && stillToCome(draft, "claim", "reset") ? unfinishedSeason(draft) : undefined;

/** Puts a new roller, edge or modifier on a roll that nobody has claimed. False once it is too late. */
export const recall = (draft: Draft, procedure: Procedure, terms: Terms): boolean =>
  SEASON.restart(draft, procedure, "claim", terms);

/** Calling a season that is already waiting changes only the terms that are given. */
export function callFor(draft: Draft, season: Season, terms: Terms): Call {
  const waiting = callInWaiting(draft);
  return { season, rollerId: null, ...UNADJUSTED, ...(waiting?.season === season && waiting), ...terms };
}

/**
 * Turns the season, settling first what the last one left. Behind an unfinished season it waits its turn, in the
 * place of any other that was waiting.
 */
export function turnSeason(draft: Draft, call: Call): Procedure {
  const steading = steadingOf(draft);
  const last = latestSeason(draft);
  if (last?.open) {
    callOffWaitingSeason(draft);
    playLast(last, leave(call));
    return last;
  }
  steading.procedureId = draft.newId();
  const title = dateOf(arrivalOf(steading, call.season));
  // Until the new season arrives, a shortage is still for winter's roller to answer.
  const opening = { ...SEASON_PROCEDURE, id: steading.procedureId, title, memberId: last?.memberId ?? null };
  return begin(draft, opening, [leave(call)]);
}
