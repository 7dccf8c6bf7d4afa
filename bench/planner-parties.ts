import { type Dice, seededDice } from "../src/domain/engine/dice.ts";
import { METRICS, perMetric } from "../src/domain/village/metrics.ts";
import { greedyPolicy } from "../src/domain/village/planner/greedy.ts";
import type { Party } from "../src/domain/village/planner/position.ts";
import { type SimulatedGame, wins } from "../src/domain/village/planner/simulation.ts";
import type { VillageSettings } from "../src/domain/village/week.ts";

export interface Table {
  party: Party;
  settings: VillageSettings;
}

function reference(rows: number[][], bonus: number): Table {
  const party = rows.map((row) => perMetric((metric) => row[METRICS.indexOf(metric)] ?? 0));
  return { party, settings: { morale: false, order: "check-first", bonus } };
}

// biome-ignore format: one row a character
const ORDINARY = [[8, 8, 2, 0], [2, 2, 8, 0], [11, 3, 1, 1], [1, 1, 1, 11]];
// biome-ignore format: one row a character
const EXPERT = [[18, 16, 8, 6], [9, 9, 17, 6], [20, 10, 7, 7], [7, 18, 7, 19]];

export const REFERENCE = {
  Ordinary: reference(ORDINARY, 0),
  "Ordinary +6": reference(ORDINARY, 6),
  "Ordinary +9": reference(ORDINARY, 9),
  Expert: reference(EXPERT, 0),
};

/** Plain seeded dice with none of the forecast's dealing, so that this can judge the forecast. */
export function winRate(game: SimulatedGame, games: number, seed: number): number {
  const dice = seededDice(seed);
  const luck = (_week: number, _slot: number, sides: number) => dice(sides);
  let won = 0;
  for (let played = 0; played < games; played++) if (wins(game, luck)) won++;
  return won / games;
}

const SHAPES = ["specialists", "scattered", "alike", "one star", "one gap"] as const;

function randomParty(dice: Dice, size: number, shape: (typeof SHAPES)[number]): Party {
  const anyMetric = () => METRICS[dice(METRICS.length) - 1];
  const gap = anyMetric();
  const template = perMetric(() => dice(9) - 1);
  return Array.from({ length: size }, (_, seat) => {
    const talents = [anyMetric(), anyMetric()];
    return perMetric((metric) => {
      if (shape === "alike") return template[metric];
      if (shape === "scattered") return dice(15) - 3;
      if (shape === "one star") return seat === 0 ? 9 + dice(10) : dice(4) - 2;
      if (shape === "one gap" && metric === gap) return 0;
      return talents.includes(metric) ? 5 + dice(8) : dice(4) - 1;
    });
  });
}

/** A random party and settings, with the bonus at which greedy play wins nearest to `greedyWins`. */
export function randomTable(dice: Dice, size: number, greedyWins: number): Table & { shape: string } {
  const shape = SHAPES[dice(SHAPES.length) - 1] ?? "specialists";
  const party = randomParty(dice, size, shape);
  const base = { morale: dice(3) === 1, order: dice(3) === 1 ? "event-first" : "check-first" } as const;
  let nearest = { bonus: 0, miss: Number.POSITIVE_INFINITY };
  for (let low = 0, high = 63; low <= high; ) {
    const bonus = (low + high) >> 1;
    const settings = { ...base, bonus };
    const over = winRate({ party, settings, policy: greedyPolicy(party, settings) }, 400, dice(1e6)) - greedyWins;
    if (Math.abs(over) < nearest.miss) nearest = { bonus, miss: Math.abs(over) };
    if (over < 0) low = bonus + 1;
    else high = bonus - 1;
  }
  return { party, settings: { ...base, bonus: nearest.bonus }, shape };
}
