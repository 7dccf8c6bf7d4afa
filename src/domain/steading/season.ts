import { defineScene } from "../engine/procedure.ts";
import type { Option } from "../engine/question.ts";
import { formula } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import { rangeLabel, rowAt } from "../engine/table.ts";
import type { Step } from "../rows/procedure.ts";
import { type Season, SURPLUS } from "../rows/steading.ts";
import { listed, signed } from "../words.ts";
import { repeats, type When } from "./calendar.ts";
import { cueGm } from "./cues.ts";
import { pickGains } from "./gains.ts";
import { yieldsIn } from "./improvements.ts";
import { MISS, ROLLERS, SEASON_RESULTS } from "./results.ts";
import { type Adjustment, fortunesRoll, summerRoll, winterRoll } from "./rolls.ts";
import { consume } from "./shortage.ts";
import { changeStat, fortunesAfterReset, setStat, steadingOf, steadingSheet, suffers } from "./steading.ts";
import { MILESTONES, seasonInWaiting } from "./under-way.ts";
import { payUpkeep } from "./upkeep.ts";

const generate = defineScene("steading.generate", (scene, { season, hit }: { season: Season; hit: boolean }) => {
  const yields = yieldsIn(scene, season, hit);
  if (season === "summer") return changeStat(scene, "surplus", scene.roll("surplus", summerRoll(yields)));
  if (yields.length === 0) return;
  scene.tell(`Improvements yield ${listed(yields.map(({ amount, label }) => `${amount} from ${label}`))}.`);
  const total = yields.reduce((sum, { amount }) => sum + amount, 0);
  changeStat(scene, "surplus", total);
});

const eat = defineScene(MILESTONES.eat, (scene) => {
  scene.next(...consume(scene, scene.roll("first", winterRoll(scene, "first"))));
});

const fallIntoDebt = defineScene("steading.owe", (scene) => {
  const amount = scene.roll("second", winterRoll(scene, "second"));
  if (amount === 0) return scene.tell("Nothing more is owed.");
  const steading = steadingOf(scene);
  steading.owed = Math.min(steading.owed + amount, SURPLUS.max);
  scene.change(`${amount} Surplus is owed by winter's end`);
});

const rollFortunes = defineScene(MILESTONES.fortunes, (scene, args: When & Adjustment) => {
  const { season, year } = args;
  const steading = steadingOf(scene);
  const total = scene.roll("fortunes", fortunesRoll(steading.fortunes, args));
  const result = rowAt(SEASON_RESULTS[season], total);
  scene.heading(`${result.title} (${rangeLabel(result.range)})`);
  scene.tell(result.gist);
  if (result.ruling) scene.ruling(result.ruling);
  if (result.trouble) cueGm(scene, result.trouble, args);
  if (result.winter === "mild") steading.mildWinterId = steading.turnId;
  if (result.winter === "hard") scene.next(fallIntoDebt());
  if (!result.winter) scene.next(generate({ season, hit: result.range !== MISS }));
  if (result.gains) scene.next(pickGains({ season, year, count: result.gains, taken: [] }));
});

const reset = defineScene(MILESTONES.reset, (scene) => {
  const fortunes = fortunesAfterReset(scene);
  const why = suffers(scene, "malcontent") ? ", since the steading is malcontent" : "";
  scene.aside(`Fortunes resets to ${signed(fortunes)}${why}.`);
  setStat(scene, "fortunes", fortunes);
});

/** The move, in order. */
function seasonsChange({ season, year, edge, modifier }: When & Adjustment): Step[] {
  const roll = rollFortunes({ season, year, edge, modifier });
  const upkeep = payUpkeep({ season });
  if (season === "winter") return [generate({ season, hit: false }), upkeep, eat(), roll, reset()];
  return [roll, upkeep, reset()];
}

/** Asks who rolls. False if the GM lets a season that has been overtaken go unrolled. */
function claimed(scene: Scene, args: When & Adjustment): boolean {
  const { season } = args;
  const steading = steadingSheet(scene);
  const rolls = [...(season === "winter" ? [winterRoll(scene, "first")] : []), fortunesRoll(steading.fortunes, args)];
  const options: Option[] = [{ id: "roll", label: `Roll as the ${ROLLERS[season]}`, tone: "primary" }];
  if (seasonInWaiting(scene) || !repeats(steading, season)) {
    options.push({ id: "skip", label: `Skip ${season}'s roll (GM)`, tone: "danger", who: "gm" });
  }
  const prompt = `Who is the ${ROLLERS[season]}? Roll ${rolls.map((roll) => formula(roll)).join(", then ")}.`;
  return scene.ask("claim", { prompt, who: "anyone", options, always: true }) === "roll";
}

export const claim = defineScene(MILESTONES.claim, (scene, args: When & Adjustment & { rollerId: string | null }) => {
  if (!args.rollerId && !claimed(scene, args)) return scene.tell(`The GM lets ${args.season} pass unrolled.`);
  scene.procedure.memberId = args.rollerId ?? scene.answeredBy("claim");
  scene.next(...seasonsChange(args));
});
