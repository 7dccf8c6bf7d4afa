// Best play for three metrics and a small party, by backward induction over every state of the whole village.
import { CHECK_DIE } from "../../src/domain/village/planning/gains.ts";
import type { Setup } from "../../src/domain/village/planning/position.ts";
import {
  checkVillage,
  gainFrom,
  newVillage,
  OPENING_STEPS,
  type Rules,
  sufferEvent,
  type Village,
} from "../../src/domain/village/rules.ts";

/** Levels beyond these count as the nearest within them. */
export interface Bounds {
  lowest: number;
  highest: number;
}

/** Overtime is added a week at a time, until one more changes the average state by less than this. */
const SETTLED = 2e-4;
const LOST = -1;

/** One metric's states. A run is told apart only at the levels where it can be met and can still matter. */
function axisOf(rules: Rules, metric: number, { lowest, highest }: Bounds) {
  const swings = rules.events.map(({ halve, changes }) => {
    const amount = changes.find((change) => change.metric === metric)?.amount ?? 0;
    if (rules.order === "check-first") return amount;
    return halve?.andLower === metric ? highest : -amount;
  });
  const strikes = rules.events.some(({ rollTwice }) => rollTwice) ? 2 : 1;
  const halved = rules.order === "event-first" && rules.events.some(({ halve }) => halve?.metric === metric);
  const top = Math.min(highest, Math.max(0, ...swings) * (halved ? 2 : strikes));
  const states: { run: number; level: number }[] = [];
  const firsts = Array.from({ length: rules.lostAfter }, (_, run) => {
    const first = states.length;
    for (let level = lowest; level <= (run === 0 ? highest : top); level++) states.push({ run, level });
    return first;
  });
  const placeOf = (run: number, level: number) =>
    firsts[level > top ? 0 : run] + Math.max(lowest, Math.min(highest, level)) - lowest;
  return { states, placeOf };
}

type Values = Float32Array;

function addMoved(before: Values, after: Values, block: number, to: Int32Array, stride: number, chance: number): void {
  for (let state = 0, from = block; state < to.length; state++) {
    for (let onto = block + to[state], end = from + stride; from < end; from++, onto++)
      before[from] += chance * after[onto];
  }
}

function spaceOf(rules: Rules, bounds: Bounds) {
  const axes = rules.metrics.map((_, metric) => axisOf(rules, metric, bounds));
  const strides = [1, axes[0].states.length, axes[0].states.length * axes[1].states.length];
  const size = strides[2] * axes[2].states.length;
  const placeOf = ({ runs, levels }: Village) =>
    axes[0].placeOf(runs[0], levels[0]) +
    axes[1].placeOf(runs[1], levels[1]) * strides[1] +
    axes[2].placeOf(runs[2], levels[2]) * strides[2];

  /** What `read` makes of each state, which it may change. */
  function tabulate(read: (village: Village) => number): Int32Array {
    const table = new Int32Array(size);
    const village = newVillage(rules);
    for (let place = 0; place < size; place++) {
      for (let metric = 0; metric < 3; metric++) {
        const { states } = axes[metric];
        const { run, level } = states[Math.floor(place / strides[metric]) % states.length];
        village.runs[metric] = run;
        village.levels[metric] = level;
      }
      table[place] = read(village);
    }
    return table;
  }

  /** The values before one metric moves by a random amount. */
  function beforeMove(after: Values, metric: number, chances: Map<number, number>): Values {
    const before = new Float32Array(size);
    const { states, placeOf } = axes[metric];
    const stride = strides[metric];
    const moves = [...chances].map(([amount, chance]) => ({
      chance,
      to: Int32Array.from(states, ({ run, level }) => placeOf(run, level + amount) * stride),
    }));
    for (let block = 0; block < size; block += stride * states.length) {
      for (const { chance, to } of moves) addMoved(before, after, block, to, stride, chance);
    }
    return before;
  }
  return { size, placeOf, tabulate, beforeMove };
}

function chancesOf(outcomes: readonly number[]): Map<number, number> {
  const chances = new Map<number, number>();
  for (const outcome of outcomes) chances.set(outcome, (chances.get(outcome) ?? 0) + 1 / outcomes.length);
  return chances;
}

/** The chance of winning from the start under the best possible play. */
export function bestPlay({ rules, party }: Setup, bounds: Bounds = { lowest: -28, highest: 44 }): number {
  const { size, placeOf, tabulate, beforeMove } = spaceOf(rules, bounds);
  const struck = rules.events.map((_, row) =>
    tabulate((village) => {
      sufferEvent(village, rules, row);
      return placeOf(village);
    }),
  );
  const checked = tabulate((village) => (checkVillage(village, rules) === "lost" ? LOST : placeOf(village)));
  const winning = tabulate((village) => Number(checkVillage({ ...village, week: rules.length + 1 }, rules) === "won"));
  const decayed = tabulate((village) => {
    for (const [metric, { decay }] of rules.metrics.entries()) village.levels[metric] -= decay;
    return placeOf(village);
  });

  function beforeEvent(after: Values, sides = rules.faces.length): Values {
    const before = new Float32Array(size);
    for (const [row, chance] of chancesOf(rules.faces.slice(0, sides))) {
      const twice = rules.events[row].rollTwice;
      const next = twice ? beforeEvent(beforeEvent(after, twice), twice) : after;
      const to = struck[row];
      for (let place = 0; place < size; place++) before[place] += chance * next[to[place]];
    }
    return before;
  }

  const beforeCheck = (after: Values, week: number) =>
    after.map((_, place) =>
      checked[place] === LOST ? 0 : week > rules.length && winning[place] ? 1 : after[checked[place]],
    );

  const gainsOf = (seat: number, metric: number) =>
    chancesOf(
      Array.from({ length: CHECK_DIE }, (_, face) =>
        gainFrom(face + 1 + party[seat][metric] + rules.bonus, party.length),
      ),
    );

  /** Tries every assignment. Gains and decay add up in any order, so decay is taken first and never meets the top bound. */
  function beforeWork(after: Values): Values {
    const best = new Float32Array(size);
    const assign = (values: Values, free: number[], metric: number, fromSeat: number) => {
      if (free.length === 0)
        for (let place = 0; place < size; place++) best[place] = Math.max(best[place], values[place]);
      else if (metric < 2) assign(values, free, metric + 1, 0);
      for (const seat of metric < 2 ? free.filter((each) => each >= fromSeat) : free.slice(0, 1)) {
        const others = free.filter((each) => each !== seat);
        assign(beforeMove(values, metric, gainsOf(seat, metric)), others, metric, seat);
      }
    };
    assign(after, [...party.keys()], 0, 0);
    return best.map((_, place) => best[decayed[place]]);
  }

  const beforeWeek = (after: Values, week: number) =>
    OPENING_STEPS[rules.order].reduceRight(
      (values, step) => (step === "check" ? beforeCheck(values, week) : beforeEvent(values)),
      beforeWork(after),
    );

  let values: Values = new Float32Array(size);
  for (let mean = 0, earlier = -1; mean - earlier > SETTLED;) {
    values = beforeWeek(values, rules.length + 1);
    [earlier, mean] = [mean, values.reduce((sum, value) => sum + value) / size];
  }
  for (let week = rules.length; week >= 1; week--) values = beforeWeek(values, week);
  return values[placeOf(newVillage(rules))];
}
