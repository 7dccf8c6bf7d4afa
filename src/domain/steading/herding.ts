import { defineScene } from "../engine/procedure.ts";
import type { Option } from "../engine/question.ts";
import { aYearOlder, feedFor, headCount, herdOf, setHerd, thinHerd } from "./herd.ts";
import { foalsRoll } from "./rolls.ts";
import { weighedInstead } from "./stakes.ts";
import { changeStat, steadingSheet } from "./steading.ts";
import { SEASON } from "./under-way.ts";

/** Beyond this many, the ways to feed the herd in part go in a list. */
const FEEDING_BUTTONS = 4;

export const foaling = SEASON.defineScene("foals", "steading.foals", (scene) => {
  const herd = herdOf(scene);
  if (!herd || headCount(herd) === 0) return;
  setHerd(scene, aYearOlder(herd, scene.roll("foals", foalsRoll(scene))));
});

export const loseHorses = defineScene("steading.lose-horses", (scene, dice: { count: number; sides: number }) => {
  if (!herdOf(scene)) return;
  thinHerd(scene, scene.roll("horses", { label: "Horses lost", dice: `${dice.count}d${dice.sides}` }));
});

export const feedHerd = SEASON.defineScene("feed", "steading.feed", (scene) => {
  const herd = herdOf(scene);
  const need = herd ? feedFor(scene, herd) : 0;
  if (need === 0) return;
  const most = Math.min(need, steadingSheet(scene).surplus);
  // Both amounts are in an option's id, so that an old button cannot starve horses that it did not mention.
  const amounts = new Map(Array.from({ length: most + 1 }, (_, less) => [`${most - less}of${need}`, most - less]));
  const options = [...amounts].map(([id, fed]) => {
    const option: Option = {
      id,
      label: fed === 0 ? "Feed it nothing" : `Feed it ${fed} Surplus`,
      detail: fed < need ? `${need - fed}d6 horses are lost.` : undefined,
      tone: fed === need ? "primary" : "danger",
      listed: most >= FEEDING_BUTTONS && fed > 0 && fed < most,
    };
    return weighedInstead(scene, option, (trial) => changeStat(trial, "surplus", -fed));
  });
  const prompt = `The herd needs ${need} Surplus to see the winter through.`;
  const fed = amounts.get(scene.ask("feed", { prompt, listLabel: "Feed it in part", options })) ?? 0;
  scene.tell(`The herd eats ${need} Surplus${fed < need ? `, and ${need - fed} of that goes unpaid` : ""}.`);
  changeStat(scene, "surplus", -fed);
  if (fed < need) scene.next(loseHorses({ count: need - fed, sides: 6 }));
});
