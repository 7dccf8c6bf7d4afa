import type { Draft } from "../engine/draft.ts";
import { chanceAmong, odds } from "../engine/roll.ts";
import { rowAt } from "../engine/table.ts";
import { type Herd, type Improvement, type Season, STAT } from "../rows/steading.ts";
import { findsOwnHarvest, seasonAfter } from "./calendar.ts";
import { aYearOlder, feedFor, herdOf } from "./herd.ts";
import { totalYield, upkeepOf, yieldsIn } from "./improvements.ts";
import { Prospects } from "./prospects.ts";
import { MISS, SEASON_RESULTS } from "./results.ts";
import {
  type Adjustment,
  fortunesRoll,
  harvestRoll,
  type SeasonTerms,
  summerRoll,
  UNADJUSTED,
  winterRoll,
} from "./rolls.ts";
import { fortunesAfterReset, steadingSheet } from "./steading.ts";
import { type SeasonStage, stagesAhead } from "./under-way.ts";

export interface Outlook {
  /** The chance of a shortage at any point in the winter. */
  readonly shortage: number;
  /** The part of it that comes with the first roll, when there is no time left to find more. */
  readonly atOnce: number;
  /** Whether this winter has eaten already, so that the outlook is for the next. */
  readonly nextWinter: boolean;
}

type Odds = ReadonlyMap<number, number>;

const NOTHING: Odds = new Map([[0, 1]]);

/**
 * Follows the steading to the end of a winter, down every way that the dice can fall. It makes the very rolls that
 * play makes, pays whatever can be paid, and takes no gain and no loss that would move a stat.
 */
class Forecast {
  readonly #draft: Draft;
  readonly #prospects: Prospects;
  #herd: Herd | undefined;
  #harvestWaits: boolean;
  #favoured: boolean;
  #nextSeason: Season;
  #nextWinter = false;
  /** Known once winter has eaten. The prospects that fell short then are dropped. */
  #atOnce: number | undefined;
  #outlook: Outlook | undefined;

  constructor(draft: Draft) {
    const { season, turned, surplus, fortunes, owed, harvestOf, favoured } = steadingSheet(draft);
    this.#draft = draft;
    this.#prospects = new Prospects({ surplus, fortunes, owed, lost: [] });
    this.#herd = herdOf(draft);
    this.#harvestWaits = harvestOf !== null;
    this.#favoured = favoured;
    const winterUnplayed = season === "winter" && !turned && owed === 0;
    this.#nextSeason = winterUnplayed ? "winter" : seasonAfter(season);
  }

  through(ahead: readonly SeasonStage[]): Outlook {
    for (const stage of ahead) if (!this.#outlook) this.#follow(stage);
    while (!this.#outlook) this.#turnTo(this.#nextSeason, UNADJUSTED);
    return this.#outlook;
  }

  #follow({ name, args }: SeasonStage): void {
    if (name === "leave" || name === "arrive") this.#turnTo(args.season, args);
    else if (name === "claim") this.#play(args.season, args);
    else if (name === "fortunes") this.#rollFortunes(args.season, args);
    else if (name === "yields") this.#gain(this.#yieldsOf(args.season, args.hit));
    else if (name === "foals") this.#foals();
    else if (name === "upkeep") this.#upkeep(args.season);
    else if (name === "bill") this.#bill(this.#draft.get("improvements", args.id), args.season);
    else if (name === "feed") this.#feed();
    else if (name === "eat") this.#eat();
    else if (name === "owe") this.#owe(odds(winterRoll(this.#draft, "second")));
    else this.#reset();
  }

  #turnTo(season: Season, adjustment: Adjustment): void {
    const steading = steadingSheet(this.#draft);
    if (this.#harvestWaits && !findsOwnHarvest(steading, season)) this.#gain(odds(harvestRoll(this.#draft)));
    this.#prospects.change(({ surplus, owed, fortunes }) => ({
      surplus: Math.max(surplus - owed, 0),
      fortunes: owed > surplus ? Math.max(fortunes - 1, STAT.min) : fortunes,
      owed: 0,
    }));
    this.#harvestWaits = season === "autumn";
    this.#nextWinter ||= steading.season === "winter" && season !== "winter";
    this.#nextSeason = seasonAfter(season);
    this.#play(season, adjustment);
  }

  #play(season: Season, { edge, modifier }: Adjustment): void {
    const terms = { edge, modifier, favoured: this.#favoured };
    this.#favoured = false;
    if (season === "winter") {
      this.#gain(this.#yieldsOf(season, false));
      this.#upkeep(season);
      this.#eat();
      this.#rollFortunes(season, terms);
    } else {
      this.#rollFortunes(season, terms);
      if (season === "summer") this.#foals();
      this.#upkeep(season);
    }
    this.#reset();
  }

  #yieldsOf(season: Season, hit: boolean): Odds {
    const yields = yieldsIn(this.#draft, season, hit);
    return season === "summer" ? odds(summerRoll(yields)) : new Map([[totalYield(yields), 1]]);
  }

  #gain(amounts: Odds): void {
    this.#prospects.branch(({ surplus }) =>
      [...amounts].map(([more, chance]) => [{ surplus: surplus + more }, chance]),
    );
  }

  #owe(amounts: Odds): void {
    this.#prospects.branch(({ owed }) => [...amounts].map(([more, chance]) => [{ owed: owed + more }, chance]));
  }

  #rollFortunes(season: Season, terms: SeasonTerms): void {
    const isWinter = season === "winter";
    const { rows } = SEASON_RESULTS[season];
    const results = rows.map((row) => {
      const owes = row.winter === "hard" ? odds(winterRoll(this.#draft, "second")) : NOTHING;
      return { row, amounts: [...(isWinter ? owes : this.#yieldsOf(season, row.range !== MISS))] };
    });
    const column = isWinter ? "owed" : "surplus";
    const totals = new Map<number, Odds>();
    this.#prospects.branch((prospect) => {
      const rolled = totals.get(prospect.fortunes) ?? odds(fortunesRoll(prospect.fortunes, terms));
      totals.set(prospect.fortunes, rolled);
      return results.flatMap(({ row, amounts }) => {
        const reached = chanceAmong(rolled, (total) => rowAt(SEASON_RESULTS[season], total) === row);
        return amounts.map(([more, chance]) => [{ [column]: prospect[column] + more }, reached * chance] as const);
      });
    });
  }

  /** This year's foals eat nothing until next year, so how many there are does not matter. */
  #foals(): void {
    this.#herd &&= aYearOlder(this.#herd, 0);
  }

  #upkeep(season: Season): void {
    for (const improvement of this.#draft.all("improvements")) this.#bill(improvement, season);
    if (season === "winter") this.#feed();
  }

  #bill(improvement: Improvement | undefined, season: Season): void {
    const upkeep = improvement && upkeepOf(improvement, season);
    if (!upkeep) return;
    const { id } = improvement;
    this.#prospects.change(({ surplus, lost }) => {
      if (lost.includes(id)) return {};
      if (upkeep.cost <= surplus) return { surplus: surplus - upkeep.cost };
      return upkeep.costsTactic ? {} : { lost: [...lost, id] };
    });
  }

  #feed(): void {
    const feed = this.#herd ? feedFor(this.#draft, this.#herd) : 0;
    if (feed > 0) this.#prospects.change(({ surplus }) => ({ surplus: Math.max(surplus - feed, 0) }));
  }

  #eat(): void {
    const eaten = odds(winterRoll(this.#draft, "first"));
    this.#atOnce = this.#prospects.chanceOf(({ surplus }) => chanceAmong(eaten, (amount) => amount > surplus));
    this.#prospects.branch(({ surplus }) =>
      [...eaten].flatMap(([amount, chance]) =>
        amount > surplus ? [] : [[{ surplus: surplus - amount, lost: [] }, chance]],
      ),
    );
  }

  #reset(): void {
    const atOnce = this.#atOnce;
    if (atOnce === undefined) {
      const fortunes = fortunesAfterReset(this.#draft);
      this.#prospects.change(() => ({ fortunes }));
    } else {
      const later = this.#prospects.chanceOf(({ surplus, owed }) => Number(owed > surplus));
      this.#outlook = { shortage: atOnce + later, atOnce, nextWinter: this.#nextWinter };
    }
  }
}

/** The exact chance of a shortage in the coming winter. */
export const outlookOf = (draft: Draft): Outlook => new Forecast(draft).through(stagesAhead(draft));

/** The same, as if the season's running stage had been played. */
export const outlookPastThisStage = (draft: Draft): Outlook => new Forecast(draft).through(stagesAhead(draft).slice(1));
