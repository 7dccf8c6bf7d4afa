import type { Draft } from "../engine/draft.ts";
import { chanceOf, odds } from "../engine/roll.ts";
import { rowAt } from "../engine/table.ts";
import { upkeepOf, yieldsIn } from "./improvements.ts";
import { SEASON_RESULTS } from "./results.ts";
import { type Adjustment, fortunesRoll, harvestRoll, winterRoll } from "./rolls.ts";
import { fortunesAfterReset, steadingSheet } from "./steading.ts";
import { isAt, latestSeason, stillToCome } from "./under-way.ts";

interface Outlook {
  /** The chance of a shortage at any point in the winter. */
  readonly shortage: number;
  /** The part of it that comes with the first roll, when there is no time left to find more. */
  readonly atOnce: number;
  readonly countsHarvest: boolean;
  /** Whether a whole season lies between now and that winter. What such a season brings is not counted. */
  readonly distant: boolean;
}

/** What lies between today and the next winter's first roll. */
function roadToWinter(draft: Draft) {
  const { season, turned, fortunes, harvestOf } = steadingSheet(draft);
  const claim = stillToCome(draft, "claim")?.args;
  const unclaimed = claim?.season === "winter" ? claim : undefined;
  const begun = stillToCome(draft, "eat") ? stillToCome(draft, "fortunes")?.args : unclaimed;
  const distant = !(begun || season === "autumn" || (season === "winter" && !turned));
  const resets = distant || (!begun && stillToCome(draft, "claim", "reset"));
  return {
    distant,
    countsHarvest: distant || harvestOf !== null,
    weather: fortunesRoll(resets ? fortunesAfterReset(draft) : fortunes, begun as Adjustment | undefined),
  };
}

/** What winter has yet to yield and to charge. Once it is about to eat, only the queue's bills are left. */
function winterLedger(draft: Draft) {
  const improvements = draft.all("improvements");
  if (!stillToCome(draft, "eat")) return { yields: yieldsIn(draft, "winter", false), unpaid: improvements };
  const bills = latestSeason(draft)?.queue.filter((step) => isAt(step, "upkeep")) ?? [];
  return { yields: [], unpaid: improvements.filter(({ id }) => bills.some(({ args }) => args.id === id)) };
}

/** What is left to eat once winter's own yields are in, and all the upkeep that can be paid has been. */
function afterUpkeep(draft: Draft): (surplus: number) => number {
  const { yields, unpaid } = winterLedger(draft);
  const income = yields.reduce((sum, { amount }) => sum + amount, 0);
  const costs = unpaid.map((each) => upkeepOf(each, "winter")?.cost ?? 0);
  return (surplus) => costs.reduce((left, cost) => (cost <= left ? left - cost : left), surplus + income);
}

/** The exact chance of a shortage in the coming winter, summed over the very rolls that play makes. */
export function outlookOf(draft: Draft): Outlook {
  const { surplus, owed } = steadingSheet(draft);
  const { distant, countsHarvest, weather } = roadToWinter(draft);
  const hard = chanceOf(weather, (total) => rowAt(SEASON_RESULTS.winter, total).winter === "hard");
  const [first, second] = [odds(winterRoll(draft, "first")), odds(winterRoll(draft, "second"))];
  const storesFrom = afterUpkeep(draft);

  let atOnce = 0;
  let later = 0;
  for (const [harvest, reaped] of countsHarvest ? odds(harvestRoll(draft)) : new Map([[0, 1]])) {
    const stores = storesFrom(Math.max(surplus - owed, 0) + harvest);
    for (const [eaten, chance] of first) {
      if (eaten > stores) atOnce += reaped * chance;
      else for (const [more, again] of second) if (eaten + more > stores) later += reaped * chance * hard * again;
    }
  }
  return { shortage: atOnce + later, atOnce, countsHarvest, distant };
}
