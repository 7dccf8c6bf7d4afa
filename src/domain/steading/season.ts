import type { Option } from "../engine/question.ts";
import { formula } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import { rangeLabel, rowAt } from "../engine/table.ts";
import type { Step } from "../rows/procedure.ts";
import { SURPLUS } from "../rows/steading.ts";
import { listed } from "../words.ts";
import { repeats, type When } from "./calendar.ts";
import { cueGm } from "./cues.ts";
import { pickGains } from "./gains.ts";
import { foaling } from "./herding.ts";
import { totalYield, yieldsIn } from "./improvements.ts";
import { MISS, oddsOn, ROLLERS, SEASON_RESULTS } from "./results.ts";
import {
  type Adjustment,
  edgeNotes,
  factorsIn,
  fortunesRoll,
  reasonsFor,
  type SeasonTerms,
  summerRoll,
  winterRoll,
} from "./rolls.ts";
import { consume } from "./shortage.ts";
import {
  changeStat,
  fortunesAfterReset,
  setStat,
  spendFavour,
  steadingOf,
  steadingSheet,
  suffers,
} from "./steading.ts";
import { SEASON, seasonInWaiting } from "./under-way.ts";
import { payUpkeep } from "./upkeep.ts";

const generate = SEASON.defineScene("yields", "steading.generate", (scene, { season, hit }) => {
  const yields = yieldsIn(scene, season, hit);
  if (season === "summer") return changeStat(scene, "surplus", scene.roll("surplus", summerRoll(yields)));
  if (yields.length === 0) return;
  scene.tell(`Improvements yield ${listed(yields.map(({ amount, label }) => `${amount} from ${label}`))}.`);
  changeStat(scene, "surplus", totalYield(yields));
});

const eat = SEASON.defineScene("eat", "steading.eat", (scene) => {
  scene.next(...consume(scene, scene.roll("first", winterRoll(scene, "first"))));
});

const fallIntoDebt = SEASON.defineScene("owe", "steading.owe", (scene) => {
  const amount = scene.roll("second", winterRoll(scene, "second"));
  if (amount === 0) return scene.tell("Nothing more is owed.");
  const steading = steadingOf(scene);
  steading.owed = Math.min(steading.owed + amount, SURPLUS.max);
  scene.change(`${amount} Surplus is owed by winter's end`);
});

const rollFortunes = SEASON.defineScene("fortunes", "steading.fortunes", (scene, args) => {
  const { season, year } = args;
  const steading = steadingOf(scene);
  const fortunes = scene.fix("stood", () => steading.fortunes);
  if (args.favoured) for (const note of edgeNotes((edge) => reasonsFor(edge, factorsIn(args)))) scene.aside(note);
  const total = scene.roll("fortunes", fortunesRoll(fortunes, args));
  if (steading.season === season) steading.seasonFortunes = fortunes;
  const result = rowAt(SEASON_RESULTS[season], total);
  scene.heading(`${result.title} (${rangeLabel(result.range)})`);
  scene.tell(result.gist);
  if (result.ruling) scene.ruling(result.ruling);
  if (result.trouble) cueGm(scene, result.trouble, args);
  if (result.winter === "mild") steading.mildWinterId = steading.turnId;
  if (result.winter === "hard") scene.next(fallIntoDebt({}));
  if (!result.winter) scene.next(generate({ season, hit: result.range !== MISS }));
  if (result.gains) scene.next(pickGains({ season, year, count: result.gains, taken: [] }));
});

export const USUAL_RESET = "Fortunes resets to +1.";

const reset = SEASON.defineScene("reset", "steading.reset", (scene) => {
  scene.aside(suffers(scene, "malcontent") ? "Fortunes resets to +0, since the steading is malcontent." : USUAL_RESET);
  setStat(scene, "fortunes", fortunesAfterReset(scene));
});

/** The move, in order. */
function seasonsChange({ season, year, edge, modifier, favoured = false }: When & SeasonTerms): Step[] {
  const roll = rollFortunes({ season, year, edge, modifier, favoured });
  const upkeep = payUpkeep({ season });
  if (season === "winter") return [generate({ season, hit: false }), upkeep, eat({}), roll, reset({})];
  return [roll, ...(season === "summer" ? [foaling({})] : []), upkeep, reset({})];
}

/** Asks who rolls. False if the GM lets a season that has been overtaken go unrolled. */
function claimed(scene: Scene, args: When & Adjustment): boolean {
  const { season } = args;
  const steading = steadingSheet(scene);
  const fortunes = fortunesRoll(steading.fortunes, { ...args, favoured: steading.favoured });
  const rolls = [...(season === "winter" ? [winterRoll(scene, "first")] : []), fortunes];
  const detail = season === "winter" ? undefined : oddsOn(SEASON_RESULTS[season], fortunes);
  const options: Option[] = [{ id: "roll", label: `Roll as the ${ROLLERS[season]}`, detail, tone: "primary" }];
  if (seasonInWaiting(scene) || !repeats(steading, season)) {
    options.push({ id: "skip", label: `Skip ${season}'s roll (GM)`, tone: "danger", who: "gm" });
  }
  const prompt = `Who is the ${ROLLERS[season]}? Roll ${rolls.map((roll) => formula(roll)).join(", then ")}.`;
  return scene.ask("claim", { prompt, who: "anyone", options, always: true }) === "roll";
}

export const claim = SEASON.defineScene("claim", "steading.claim", (scene, args) => {
  if (!args.rollerId && !claimed(scene, args)) return scene.tell(`The GM lets ${args.season} pass unrolled.`);
  scene.procedure.memberId = args.rollerId ?? scene.answeredBy("claim");
  scene.next(...seasonsChange({ ...args, favoured: spendFavour(scene) }));
});
