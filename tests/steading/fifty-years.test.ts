import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { KINDS, ROWS } from "../../src/domain/rows/index.ts";
import { IMPROVEMENTS } from "../../src/domain/steading/improvements.ts";
import { MOVES } from "../../src/domain/steading/moves/index.ts";
import { outlookOf } from "../../src/domain/steading/outlook.ts";
import { SOUNDNESS } from "../../src/domain/steading/soundness.ts";
import { steadingSheet } from "../../src/domain/steading/steading.ts";
import { unfinishedSeason } from "../../src/domain/steading/under-way.ts";
import { newCampaign } from "../support/campaign.ts";
import { isLong } from "../support/runs.ts";
import { steadingPlayer } from "../support/steading-player.ts";
import { simulate } from "./simulation.ts";

const [RUNS, WINTERS] = isLong ? [20, 30] : [2, 10];
const BETWEEN_FORECASTS = 60;
const TITLES = Object.values(IMPROVEMENTS).map(({ title }) => title);

/** Whether play could go on as the outlook assumes, with no roll already set up and no loss that must move a stat. */
function isCalm(draft) {
  const { fortunes, debilities } = steadingSheet(draft);
  const { tape, queue = [] } = unfinishedSeason(draft) ?? {};
  const mayBeStruck = fortunes < 0 && debilities.length > 1;
  return !mayBeStruck && Object.keys(tape?.rolls ?? {}).length === 0 && !/disaster/.test(queue[0]?.scene);
}

function playFiftyYears(seed) {
  const { act, member } = newCampaign({ seed });
  const whim = seededDice(seed + 1);
  const player = steadingPlayer(whim, [member("Ana"), member("Ben", { realDice: true })]);
  act((draft) => Object.assign(draft.settings, { realDice: true }));
  const [told, arrivals, forecasts] = [[], [], []];
  const step = (move) =>
    act((draft) => {
      const before = steadingSheet(draft).turnId;
      move(draft);
      const after = ROWS.steadings.parse(steadingSheet(draft));
      if (after.turnId !== before) arrivals.push(after);
      told.push(...draft.story.map(({ text }) => text));
    });
  const forecast = (draft) =>
    isCalm(draft) && forecasts.push(simulate(draft, whim, WINTERS, outlookOf(draft).shortage));
  const playing = () => act((draft) => steadingSheet(draft).year <= 50 || unfinishedSeason(draft));
  for (let moves = 0; playing(); moves++) {
    expect(moves, "every season ends").toBeLessThan(10_000);
    step([player.meddle, player.venture, player.venture, player.venture][whim(8) - 1] ?? player.play);
    if (moves % BETWEEN_FORECASTS === 0) act(forecast);
  }
  for (let left = 100; act(player.openMoves).length > 0 && left > 0; left--) step(player.answerMove);
  const rows = act((draft) =>
    Object.fromEntries(KINDS.map((kind) => [kind, draft.all(kind).map((row) => ROWS[kind].parse(row))])),
  );
  return { told, arrivals, forecasts, rows, end: rows.steadings[0] };
}

/** Each change starts from where the last one left off, so none was made twice or untold. */
function expectUnbrokenLedger(told, stat, first, last) {
  let value = first;
  for (const [, from, to] of told.map((line) => line.match(`^${stat} (\\S+) → (\\S+)$`)).filter(Boolean)) {
    expect(Number(from), stat).toBe(value);
    value = Number(to);
  }
  expect(value, stat).toBe(last);
}

function expectMovesPlayedOnce(procedures) {
  for (const { title, log } of procedures.filter(({ kind }) => kind === "steading-move")) {
    const count = (pattern) => log.filter(({ text }) => pattern.test(text)).length;
    const parts = [
      /^2d6 /,
      /^Surplus \d+ →/,
      /^Ticked/,
      / is finished$/,
      /^Fortunes (\+3 → \+2|\+2 → \+1|\+1 → \+0|\+0 → -1)|no lower/,
    ];
    expect(
      parts.filter((part) => count(part) > 1),
      title,
    ).toEqual([]);
  }
}

/** An improvement is gained and lost by turns. */
function expectBuiltOnce(told) {
  for (const title of TITLES) {
    const turns = told.map((line) => line.match(`^The steading (gains|loses) ${title}$`)?.[1]).filter(Boolean);
    expect(turns, title).toEqual(turns.map((_, place) => (place % 2 ? "loses" : "gains")));
  }
}

test("fifty years of random seasons, moves, projects and edits keep every book in balance", async () => {
  const everyRun = { told: new Set(), moves: new Set(), forecasts: [] };
  const property = fc.property(fc.nat(2 ** 30), (seed) => {
    const { told, arrivals, forecasts, rows, end } = playFiftyYears(seed);
    const matches = (pattern) => told.map((line) => line.match(pattern)).filter(Boolean);
    const sum = (pattern) => matches(pattern).reduce((total, [, amount]) => total + Number(amount), 0);
    expect(rows.procedures.filter(({ open }) => open)).toEqual([]);
    expect(SOUNDNESS.flatMap((check) => check(rows) ?? [])).toEqual([]);
    for (const line of told) everyRun.told.add(line);
    for (const { title } of rows.procedures) everyRun.moves.add(title.split(":")[0]);
    everyRun.forecasts.push(...forecasts);

    const seasons = rows.procedures.filter(({ kind }) => kind === "season").flatMap(({ log }) => log);
    const rolls = seasons.filter(({ text }) => /^2d6 .*Fortunes/.test(text)).length;
    expect(matches(/^Fortunes resets to \+\d(\.|, since)/)).toHaveLength(rolls);
    expect(rolls + matches(/pass unrolled/).length).toBe(arrivals.length);
    expect(matches(/ consumes: /)).toHaveLength(matches(/^A \w+ winter \(/).length);
    expect(matches(/^Summer's Surplus/)).toHaveLength(matches(/^A \w+ summer \(/).length);

    expect(sum(/^(\d+) Surplus is owed/)).toBe(sum(/^The (\d+) Surplus owed falls due/) + end.owed);
    const autumns = arrivals.filter(({ season }) => season === "autumn");
    const harvests = matches(/^Harvest: /).length + (end.harvestOf ? 1 : 0);
    expect(harvests).toBeLessThanOrEqual(autumns.length);
    expect(harvests).toBeGreaterThanOrEqual(new Set(autumns.map(({ year }) => year)).size);

    const first = { Fortunes: 1, Surplus: 1, Population: 0, Prosperity: 0, Defenses: 0 };
    for (const stat in first) expectUnbrokenLedger(told, stat, first[stat], end[stat.toLowerCase()]);
    expectMovesPlayedOnce(rows.procedures);
    expectBuiltOnce(told);
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });

  expect(MOVES.map(({ title }) => title).filter((title) => !everyRun.moves.has(title))).toEqual([]);
  expect(TITLES.filter((title) => !everyRun.told.has(`${title} is finished`))).toEqual([]);
  const total = (part) => everyRun.forecasts.reduce((sum, each) => sum + each[part], 0);
  expect(Math.abs(total("excess"))).toBeLessThan(3 * Math.sqrt(total("variance")));
  expect(everyRun.forecasts.filter(({ excess, variance }) => Math.abs(excess) > 1 + 5 * Math.sqrt(variance))).toEqual(
    [],
  );
}, 1_800_000);
