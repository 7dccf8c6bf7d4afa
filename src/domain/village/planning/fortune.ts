import { copyOf, gainFrom, sufferEvent, type Village } from "../rules.ts";
import { eventOddsOf } from "./event-odds.ts";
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

/** A product of worths has no ceiling. This bends it into a chance; its shape decides only how many games are saved. */
const asChance = (guess: number) => (guess * guess) / (guess * guess + 0.2);

/**
 * Each die adds how much better it fell than its average, weighted by the plan's guess at what that is worth. However
 * poor the guess, the sum averages exactly zero, so taking it from a result cannot bias the odds. A good guess
 * explains most of each win or loss, and far fewer games are needed.
 */
export function fortuneUnder(setup: Setup, plan: Plan): Fortune {
  const { rules, party } = setup;
  const workforce = new Workforce(setup, []);
  const teams = workforce.newTeams();
  const { alone, twice, paired } = eventOddsOf(rules);
  /** How often each row strikes in an average week. One that changes nothing is no luck either way. */
  const strikes = rules.events.map(({ halve, changes }, row) =>
    halve || changes.length > 0 ? (alone[row] ?? 0) + 2 * twice * (paired[row] ?? 0) : 0,
  );
  const places = new Float64Array(rules.metrics.length);
  const perLevel = new Float64Array(rules.metrics.length);
  let sum = 0;

  function guessAfterEvents({ levels, runs }: Village, { tracks, struck, scale }: Outlook): number {
    let guess = scale;
    for (const track of tracks) {
      const curve = struck[track.metric];
      if (curve) guess *= track.read(curve, runs[track.metric] ?? 0, track.cellOf(levels[track.metric] ?? 0));
    }
    return asChance(guess);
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
        for (let metric = 0; metric < places.length; metric++) trial.levels[metric] = village.levels[metric] ?? 0;
        sufferEvent(trial, rules, row);
        const surprise = Number(rows[0] === row) + Number(rows[1] === row) - (strikes[row] ?? 0);
        sum += surprise * (guessAfterEvents(trial, outlook) - spared);
      }
    },

    beforeWork(village, jobs, faceOf) {
      const { worth, scale } = plan(village.week);
      const { sizes, gains } = workforce.muster(teams, jobs);
      const guess = scale * worth.product(worth.layout.locate(village, teams, places));
      for (let metric = 0; metric < places.length; metric++) {
        const size = sizes[metric] ?? 0;
        if (size === 0) continue;
        const others = guess / worth.at(places[metric] ?? 0);
        const gain = gains[metric] ?? 0;
        const above = asChance(others * worth.of(village, metric, size, gain + 1));
        const below = asChance(others * worth.of(village, metric, size, gain - 1));
        perLevel[metric] = (above - below) / 2;
      }
      for (let seat = 0; seat < jobs.length; seat++) {
        const job = jobs[seat] ?? 0;
        const gained = gainFrom(faceOf(seat) + (party[seat]?.[job] ?? 0) + rules.bonus, party.length);
        sum += (gained - workforce.gain(seat, job)) * (perLevel[job] ?? 0);
      }
    },
  };
}
