import { copyOf, gainFrom, sufferEvent, type Village } from "../rules.ts";
import { eventOddsOf } from "./event-odds.ts";
import { gainsOf, NO_GAIN } from "./gains.ts";
import type { Outlook } from "./outlook.ts";
import type { Plan } from "./plan.ts";
import type { Setup } from "./position.ts";
import type { Onlooker } from "./simulation.ts";
import { Workforce } from "./workforce.ts";

/** Adds up how kind the dice are. */
export interface Fortune extends Onlooker {
  /** The sum since it was last taken. */
  take(): number;
}

const capped = (guess: number) => Math.min(1, guess);

/**
 * Each die adds the plan's guess at the chance of winning after the face that came, less that guess averaged over all
 * its faces. However poor the guess, that averages exactly zero, so taking it from a result cannot bias the odds.
 * A good guess explains most of each win or loss, and far fewer games are needed.
 */
export function fortuneUnder(setup: Setup, plan: Plan): Fortune {
  const { rules, party } = setup;
  const gains = gainsOf(setup);
  const workforce = new Workforce(setup, []);
  const teams = workforce.newTeams();
  const { alone, twice, paired } = eventOddsOf(rules);
  const strikes = alone.map((chance, row) => chance + 2 * twice * (paired[row] ?? 0));
  const worths = new Float64Array(rules.metrics.length);
  let sum = 0;

  function guessAfterEvents({ levels, runs }: Village, { tracks, struck, scale }: Outlook): number {
    let guess = scale;
    for (const track of tracks) {
      const curve = struck[track.metric];
      if (curve) guess *= track.read(curve, runs[track.metric] ?? 0, track.cellOf(levels[track.metric] ?? 0));
    }
    return capped(guess);
  }

  return {
    take() {
      const taken = sum;
      sum = 0;
      return taken;
    },

    beforeEvents(village, rows) {
      if (village.week === 1) return;
      const outlook = plan(village.week - 1);
      const spared = guessAfterEvents(village, outlook);
      const trial = copyOf(village);
      for (let row = 0; row < strikes.length; row++) {
        if (strikes[row] === 0) continue;
        for (let metric = 0; metric < worths.length; metric++) trial.levels[metric] = village.levels[metric] ?? 0;
        sufferEvent(trial, rules, row);
        const surprise = Number(rows[0] === row) + Number(rows[1] === row) - (strikes[row] ?? 0);
        sum += surprise * (guessAfterEvents(trial, outlook) - spared);
      }
    },

    beforeWork(village, jobs, faceOf) {
      const { worth, scale } = plan(village.week);
      workforce.muster(teams, jobs);
      for (let metric = 0; metric < worths.length; metric++) worths[metric] = worth.under(village, metric, teams);
      for (let seat = 0; seat < jobs.length; seat++) {
        const job = jobs[seat] ?? 0;
        let others = scale;
        for (let metric = 0; metric < worths.length; metric++) if (metric !== job) others *= worths[metric] ?? 0;
        workforce.enlist(teams, seat, job, -1);
        const size = teams.sizes[job] ?? 0;
        const rest = teams.gains[job] ?? 0;
        const gained = gainFrom(faceOf(seat) + (party[seat]?.[job] ?? 0) + rules.bonus, party.length);
        const { least, chances } = gains[seat]?.[job] ?? NO_GAIN;
        for (let above = 0; above < chances.length; above++) {
          const after = worth.of(village, job, size, rest + least + above);
          const came = least + above === gained;
          if (came) worths[job] = after;
          sum += (Number(came) - (chances[above] ?? 0)) * capped(others * after);
        }
        teams.gains[job] = rest + gained;
      }
    },
  };
}
