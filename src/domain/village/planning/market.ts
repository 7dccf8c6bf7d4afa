import type { Village } from "../rules.ts";
import type { Expectation } from "./expectation.ts";
import type { Jobs } from "./position.ts";
import type { Workforce } from "./workforce.ts";

/** A team that a metric could have, and what the other metrics would be worth without it. */
export interface Offer {
  readonly size: number;
  readonly gain: number;
  readonly others: number;
}

/** The price of labour to one metric: an offer of each size, from none of the free characters to all of them. */
export type Market = readonly Offer[];

/** A guess for want of anything better: the best at the job come first, and each costs more than the last. */
export function guessedMarket(workforce: Workforce, metric: number, price: number): Market {
  const teams = workforce.muster(workforce.newTeams(), workforce.fixed);
  const offer = (share: number) => ({
    size: teams.sizes[metric] ?? 0,
    gain: teams.gains[metric] ?? 0,
    others: Math.exp(-price * share * (1 + share)),
  });
  const market = [offer(0)];
  for (const seat of workforce.free.toSorted((a, b) => workforce.gain(b, metric) - workforce.gain(a, metric))) {
    workforce.enlist(teams, seat, metric, 1);
    market.push(offer(market.length / workforce.free.length));
  }
  return market;
}

/** Adds a guess to the markets that were seen, with a weight as a share of theirs. */
export function hedged(seen: readonly Market[], guess: Market, share: number): Market[] {
  const weight = share * seen.reduce((sum, market) => sum + (market[0]?.others ?? 0), 0);
  return [...seen, guess.map(({ size, gain, others }) => ({ size, gain, others: others * weight }))];
}

/** The same market while hands are dear, and a large team dearest by far. */
export const squeezedMarket = (market: Market, squeeze: number): Market =>
  market.map(({ size, gain, others }, hired) => ({
    size,
    gain,
    others: others * Math.exp(-squeeze * (hired / Math.max(1, market.length - 1)) ** 3),
  }));

/**
 * Reads the market in one village, outward from its `plan`. Smaller teams release, one by one, whoever does most good
 * elsewhere for what they gave here; larger teams hire whoever is least missed for what they would give.
 */
export function marketReader(workforce: Workforce) {
  const { free, metrics } = workforce;
  const teams = workforce.newTeams();
  const { sizes, gains } = teams;
  const worths = new Float64Array(metrics);

  function walk(worth: Expectation, village: Village, plan: Jobs, metric: number, hiring: boolean): Offer[] {
    const jobs = plan.slice();
    const count = hiring ? -1 : 1;
    const offers: Offer[] = [];
    workforce.muster(teams, jobs);
    for (let other = 0; other < metrics; other++)
      worths[other] = other === metric ? 1 : worth.of(village, other, sizes[other] ?? 0, gains[other] ?? 0);
    for (;;) {
      let others = 1;
      for (let other = 0; other < metrics; other++) others *= worths[other] ?? 0;
      offers.push({ size: sizes[metric] ?? 0, gain: gains[metric] ?? 0, others });

      let best: { seat: number; other: number; changed: number; merit: number } | undefined;
      for (const seat of free) {
        if ((jobs[seat] === metric) === hiring) continue;
        for (let other = 0; other < metrics; other++) {
          if (hiring ? other !== jobs[seat] : other === metric) continue;
          const gain = (gains[other] ?? 0) + count * workforce.gain(seat, other);
          const changed = worth.of(village, other, (sizes[other] ?? 0) + count, gain);
          const merit = (changed / (worths[other] ?? 1) - 1) / (workforce.gain(seat, metric) + 0.01);
          if (!best || merit > best.merit) best = { seat, other, changed, merit };
        }
      }
      if (!best) return offers;
      workforce.move(teams, jobs, best.seat, hiring ? metric : best.other);
      worths[best.other] = best.changed;
    }
  }

  return (worth: Expectation, village: Village, plan: Jobs, metric: number): Market =>
    walk(worth, village, plan, metric, false)
      .reverse()
      .concat(walk(worth, village, plan, metric, true).slice(1));
}

/** One market that stands for all of these, and weighs as much as they do together. */
function pooled(markets: readonly Market[]): Market {
  return (markets[0] ?? []).map(({ size }, hired) => {
    let gain = 0;
    let others = 0;
    for (const market of markets) {
      gain += market[hired]?.gain ?? 0;
      others += market[hired]?.others ?? 0;
    }
    return { size, gain: gain / markets.length, others };
  });
}

/** Pools markets into a few bands, from those where labour is dearest to those where it is cheapest. */
export function banded(markets: readonly Market[], bands: number): Market[] {
  const cheapness = (market: Market) => market.reduce((sum, { others }) => sum + others, 0) / (market[0]?.others ?? 1);
  const sorted = markets
    .map((market) => ({ market, cheapness: cheapness(market) }))
    .sort((a, b) => a.cheapness - b.cheapness)
    .map(({ market }) => market);
  const count = Math.min(bands, sorted.length);
  const edge = (band: number) => Math.floor((band * sorted.length) / count);
  return Array.from({ length: count }, (_, band) => pooled(sorted.slice(edge(band), edge(band + 1))));
}
