import type { Village } from "../rules.ts";
import type { Guide } from "./outlook.ts";
import type { Workforce } from "./workforce.ts";

/** Gains smaller than this are not worth another round of trials. */
const WORTH_A_CHANGE = 1e-3;
/** A change that leaves its two metrics less than this share of their worth is not put to the judge. */
const WORTH_JUDGING = 0.75;

/** Changes `jobs` by moving one character, or swapping two, for as long as the judge finds that better. */
export function polisher(workforce: Workforce) {
  const { free, metrics } = workforce;
  const teams = workforce.newTeams();
  const { sizes, gains } = teams;
  const places = new Float64Array(metrics);

  return (village: Village, jobs: number[], { worth, judge }: Guide): void => {
    const { layout } = worth;
    let score = judge(layout.locate(village, workforce.muster(teams, jobs), places));

    // Goes round the party until a whole round has changed nothing.
    for (let turn = 0, unchanged = 0; unchanged < free.length; turn = (turn + 1) % free.length, unchanged++) {
      const seat = free[turn] as number;
      for (let option = 0; option < metrics + turn; option++) {
        // The first options move the character to each metric, and the rest swap them with each earlier one.
        const moved = option < metrics ? 1 : 0;
        const partner = moved ? seat : (free[option - metrics] as number);
        const from = jobs[seat] as number;
        const to = moved ? option : (jobs[partner] as number);
        if (from === to) continue;
        const lost = workforce.gain(seat, from) - (moved ? 0 : workforce.gain(partner, from));
        const gained = workforce.gain(seat, to) - (moved ? 0 : workforce.gain(partner, to));
        if (!moved && lost >= 0 && gained <= 0) continue;

        const wasFrom = places[from] as number;
        const wasTo = places[to] as number;
        const left = layout.placeOf(village, from, (sizes[from] as number) - moved, (gains[from] as number) - lost);
        const joined = layout.placeOf(village, to, (sizes[to] as number) + moved, (gains[to] as number) + gained);
        if (worth.at(left) * worth.at(joined) < WORTH_JUDGING * worth.at(wasFrom) * worth.at(wasTo)) continue;

        places[from] = left;
        places[to] = joined;
        const tried = judge(places);
        if (tried > score + WORTH_A_CHANGE * Math.abs(score)) {
          workforce.move(teams, jobs, partner, from);
          workforce.move(teams, jobs, seat, to);
          score = tried;
          unchanged = 0;
        } else {
          places[from] = wasFrom;
          places[to] = wasTo;
        }
      }
    }
  };
}
