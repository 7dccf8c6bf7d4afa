import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { KINDS, ROWS } from "../../src/domain/rows/index.ts";
import { steadingSheet } from "../../src/domain/steading/steading.ts";
import { unfinishedSeason } from "../../src/domain/steading/under-way.ts";
import { newCampaign } from "../support/campaign.ts";
import { steadingPlayer } from "../support/steading-player.ts";

function playFiftyYears(seed) {
  const { act, member } = newCampaign({ seed });
  const whim = seededDice(seed + 1);
  const player = steadingPlayer(whim, [member("Ana"), member("Ben", { realDice: true })]);
  act((draft) => Object.assign(draft.settings, { realDice: true }));
  const told = [];
  const arrivals = [];
  const step = (move) =>
    act((draft) => {
      const before = steadingSheet(draft).turnId;
      move(draft);
      const after = ROWS.steadings.parse(steadingSheet(draft));
      if (after.turnId !== before) arrivals.push(after);
      told.push(...draft.story.map(({ text }) => text));
    });
  const playing = () => act((draft) => steadingSheet(draft).year <= 50 || unfinishedSeason(draft));
  for (let moves = 0; playing(); moves++) {
    expect(moves, "every season ends").toBeLessThan(5000);
    step(whim(5) === 1 ? player.meddle : player.play);
  }
  act((draft) => KINDS.map((kind) => draft.all(kind).map((row) => ROWS[kind].parse(row))));
  return { told, arrivals, end: act(steadingSheet), open: act((draft) => draft.all("procedures", { open: true })) };
}

test("fifty years of random picks and edits keep every book in balance", () => {
  const property = fc.property(fc.nat(2 ** 30), (seed) => {
    const { told, arrivals, end, open } = playFiftyYears(seed);
    const matches = (pattern) => told.map((line) => line.match(pattern)).filter(Boolean);
    const sum = (pattern) => matches(pattern).reduce((total, [, amount]) => total + Number(amount), 0);
    expect(open).toEqual([]);

    const rolls = matches(/^2d6 .*Fortunes/).length;
    expect(matches(/^Fortunes resets to \+\d(\.|, since)/)).toHaveLength(rolls);
    expect(rolls + matches(/pass unrolled/).length).toBe(arrivals.length);
    expect(matches(/ consumes: /)).toHaveLength(matches(/^A \w+ winter \(/).length);
    expect(matches(/^Summer's Surplus/)).toHaveLength(matches(/^A \w+ summer \(/).length);

    expect(sum(/^(\d+) Surplus is owed/)).toBe(sum(/^The (\d+) Surplus owed falls due/) + end.owed);
    const autumns = arrivals.filter(({ season }) => season === "autumn");
    const harvests = matches(/^Harvest: /).length + (end.harvestOf ? 1 : 0);
    expect(harvests).toBeLessThanOrEqual(autumns.length);
    expect(harvests).toBeGreaterThanOrEqual(new Set(autumns.map(({ year }) => year)).size);

    let surplus = 1;
    for (const [, from, to] of matches(/^Surplus (\d+) → (\d+)/)) {
      expect(Number(from)).toBe(surplus);
      surplus = Number(to);
    }
    expect(end.surplus).toBe(surplus);
  });
  fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
});
