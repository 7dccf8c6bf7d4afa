import type { Village } from "../rules.ts";
import type { Expectation } from "./expectation.ts";
import type { Judge } from "./outlook.ts";
import type { Workforce } from "./workforce.ts";

/** Gains smaller than this are not worth another round of trials. */
const WORTH_A_CHANGE = 1e-3;
/** A change that leaves its two metrics less than this share of their worth is not put to the judge. */
const WORTH_JUDGING = 0.88;

/**
 * Changes `jobs` by moving one character, or swapping two, for as long as the judge finds that better. Without a
 * judge, it raises the product of the metrics' worths.
 */
export function polisher(workforce: Workforce) {
  const { free, metrics } = workforce;
  const teams = workforce.newTeams();
  const { sizes, gains } = teams;
  const worths = new Float64Array(metrics);

  /** The share of their worth that two metrics keep after a trade. One who is their own partner simply moves. */
  function keptBy(village: Village, worth: Expectation, seat: number, from: number, partner: number, to: number) {
    const moved = seat === partner ? 1 : 0;
    const lost = workforce.gain(seat, from) - (1 - moved) * workforce.gain(partner, from);
    const gained = workforce.gain(seat, to) - (1 - moved) * workforce.gain(partner, to);
    if (!moved && lost >= 0 && gained <= 0) return 0;
    const left = worth.of(village, from, (sizes[from] as number) - moved, (gains[from] as number) - lost);
    const joined = worth.of(village, to, (sizes[to] as number) + moved, (gains[to] as number) + gained);
    return (left * joined) / ((worths[from] as number) * (worths[to] as number));
  }

  return (village: Village, jobs: number[], worth: Expectation, judge?: Judge): void => {
    workforce.muster(teams, jobs);
    for (let metric = 0; metric < metrics; metric++) worths[metric] = worth.under(village, metric, teams);
    let score = judge ? judge(village, teams) : 0;

    // Goes round the party until a whole round has changed nothing.
    for (let turn = 0, unchanged = 0; unchanged < free.length; turn = (turn + 1) % free.length, unchanged++) {
      const seat = free[turn] as number;
      for (let option = 0; option < metrics + turn; option++) {
        const partner = option < metrics ? seat : (free[option - metrics] as number);
        const from = jobs[seat] as number;
        const to = option < metrics ? option : (jobs[partner] as number);
        if (from === to) continue;
        if (keptBy(village, worth, seat, from, partner, to) < (judge ? WORTH_JUDGING : 1 + WORTH_A_CHANGE)) continue;

        workforce.move(teams, jobs, partner, from);
        workforce.move(teams, jobs, seat, to);
        const tried = judge ? judge(village, teams) : 0;
        if (judge && !(tried > score + WORTH_A_CHANGE * Math.abs(score))) {
          workforce.move(teams, jobs, partner, to);
          workforce.move(teams, jobs, seat, from);
          continue;
        }
        score = tried;
        worths[from] = worth.under(village, from, teams);
        worths[to] = worth.under(village, to, teams);
        unchanged = 0;
      }
    }
  };
}
