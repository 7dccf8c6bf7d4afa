import { defineScene } from "../engine/procedure.ts";
import type { Season } from "../rows/steading.ts";
import { loseImprovement } from "./building.ts";
import { upkeepOf } from "./improvements.ts";
import { changeStat, steadingSheet } from "./steading.ts";
import { MILESTONES } from "./under-way.ts";

const payOrLose = defineScene(MILESTONES.upkeep, (scene, { id, season }: { id: string; season: Season }) => {
  const improvement = scene.get("improvements", id);
  const upkeep = improvement && upkeepOf(improvement, season);
  if (!improvement || !upkeep) return;
  const { surplus } = steadingSheet(scene);
  const barred = surplus < upkeep.cost ? `The steading has ${surplus} Surplus` : undefined;
  // The cost is in the option's id, so that a button for an old price cannot pay a new one.
  const picked = scene.ask("upkeep", {
    prompt: `${improvement.name} needs its upkeep.`,
    options: [
      { id: `pay${upkeep.cost}`, label: `Pay ${upkeep.cost} Surplus`, tone: "primary", barred },
      { id: "lose", label: upkeep.orElse, tone: "danger" },
    ],
  });
  if (picked !== "lose") {
    scene.tell(`The upkeep of ${improvement.name} is paid.`);
    return changeStat(scene, "surplus", -upkeep.cost);
  }
  scene.tell(`The upkeep of ${improvement.name} goes unpaid${barred ? ", for want of Surplus" : ""}.`);
  if (upkeep.weakened) scene.change(upkeep.weakened);
  else loseImprovement(scene, improvement);
});

export const payUpkeep = defineScene("steading.upkeep", (scene, { season }: { season: Season }) => {
  const due = scene.all("improvements").filter((each) => upkeepOf(each, season));
  if (due.length > 0) scene.heading("Upkeep");
  if (due.length > 0 && season === "winter") scene.ruling("Upkeep is paid before the steading eats.");
  scene.next(...due.map(({ id }) => payOrLose({ id, season })));
});
