import type { Draft } from "../engine/draft.ts";
import { defineScene } from "../engine/procedure.ts";
import { loseImprovement } from "./building.ts";
import { tacticsKnown } from "./checklists.ts";
import { feedFor, herdOf } from "./herd.ts";
import { feedHerd } from "./herding.ts";
import { upkeepOf } from "./improvements.ts";
import { forgetTactic } from "./projects.ts";
import { weighedInstead } from "./stakes.ts";
import { changeStat, steadingSheet } from "./steading.ts";
import { SEASON } from "./under-way.ts";

const loseTactic = defineScene("steading.lose-tactic", (scene) => {
  const known = tacticsKnown(scene);
  if (known.length === 0) {
    scene.change("The militia loses one of its tactics");
    return scene.aside("None is on the sheet. The GM can tick those that it has left with /steading project.");
  }
  const options = known.map(({ id, text }) => ({ id, label: text }));
  const picked = scene.ask("tactic", { prompt: "Which tactic does the militia lose?", options });
  for (const tactic of known) if (tactic.id === picked) forgetTactic(scene, tactic);
});

const payOrLose = SEASON.defineScene("bill", "steading.pay-or-lose", (scene, { id, season }) => {
  const improvement = scene.get("improvements", id);
  const upkeep = improvement && upkeepOf(improvement, season);
  if (!improvement || !upkeep) return;
  const { surplus } = steadingSheet(scene);
  const barred = surplus < upkeep.cost ? `The steading has ${surplus} Surplus` : undefined;
  const letGo = (draft: Draft) => upkeep.costsTactic || loseImprovement(draft, draft.need("improvements", id));
  // The cost is in the option's id, so that a button for an old price cannot pay a new one.
  const picked = scene.ask<string>("upkeep", {
    prompt: `${improvement.name} needs its upkeep.`,
    options: [
      { id: `pay${upkeep.cost}`, label: `Pay ${upkeep.cost} Surplus`, tone: "primary", barred },
      weighedInstead(scene, { id: "lose", label: upkeep.orElse, tone: "danger" }, letGo),
    ],
  });
  if (picked !== "lose") {
    scene.tell(`The upkeep of ${improvement.name} is paid.`);
    return changeStat(scene, "surplus", -upkeep.cost);
  }
  scene.tell(`The upkeep of ${improvement.name} goes unpaid${barred ? ", for want of Surplus" : ""}.`);
  if (upkeep.costsTactic) scene.next(loseTactic());
  else letGo(scene);
});

export const payUpkeep = SEASON.defineScene("upkeep", "steading.upkeep", (scene, { season }) => {
  const herd = season === "winter" && herdOf(scene);
  const due = [
    ...scene.all("improvements").flatMap((each) => (upkeepOf(each, season) ? payOrLose({ id: each.id, season }) : [])),
    ...(herd && feedFor(scene, herd) > 0 ? [feedHerd({})] : []),
  ];
  if (due.length > 0) scene.heading("Upkeep");
  if (due.length > 0 && season === "winter") scene.ruling("Upkeep is paid before the steading eats.");
  scene.next(...due);
});
