import type { Edge } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import type { Character } from "../rows/campaign.ts";
import type { Step } from "../rows/procedure.ts";
import { MODIFIER, wholeNumber } from "../typed.ts";
import { signed } from "../words.ts";
import { turnScene } from "./hero.ts";

const DC = 15;

const learnPersuasion = turnScene("persuasion", (scene, hero) => {
  if (hero.persuasion !== null) return;
  hero.persuasion = scene.askTyped("persuasion", {
    prompt: `This takes a DC ${DC} Persuasion check. What is ${hero.name}'s modifier? You are asked only once.`,
    entry: {
      button: "Enter Persuasion",
      label: "Persuasion modifier",
      hint: "As on your sheet, such as +3 or -1",
      read: (typed) => wholeNumber("Persuasion", typed, MODIFIER),
    },
  });
  scene.aside(`Persuasion ${signed(hero.persuasion)} is now on ${hero.name}'s sheet.`);
});

/** Queues a scene that calls `persuades`, asking first for the modifier if the sheet lacks it. */
export const checkNext = (scene: Scene, check: Step): void => scene.next(learnPersuasion(), check);

export function persuades(scene: Scene, hero: Character, edge?: Edge): boolean {
  const plus = [{ amount: hero.persuasion ?? 0, label: "Persuasion" }];
  return scene.roll("check", { label: `DC ${DC}`, dice: "1d20", edge, plus }) >= DC;
}
