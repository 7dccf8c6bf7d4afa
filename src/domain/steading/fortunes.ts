import type { Draft } from "../engine/draft.ts";
import { defineScene } from "../engine/procedure.ts";
import type { Step } from "../rows/procedure.ts";
import { DEBILITIES, type Debility, STAT } from "../rows/steading.ts";
import { weighed } from "./stakes.ts";
import { canShrink, changeStat, DEBILITY_EFFECTS, markDebility, setStat, steadingSheet, suffers } from "./steading.ts";

const strike = (draft: Draft, what: Debility | "population"): void =>
  what === "population" ? changeStat(draft, "population", -1) : markDebility(draft, what);

const disaster = defineScene("steading.disaster", (scene) => {
  const marks = DEBILITIES.filter((each) => !suffers(scene, each)).map((id) => ({
    id,
    label: `Mark ${id}`,
    detail: DEBILITY_EFFECTS[id],
  }));
  const options = [...marks, ...(canShrink(scene) ? [{ id: "population", label: "Population -1" } as const] : [])].map(
    (option) => weighed(scene, option, (trial) => strike(trial, option.id)),
  );
  scene.tell("Fortunes can fall no lower, so disaster strikes instead.");
  if (options.length === 0) return scene.tell("The steading has nothing left for it to take.");
  strike(scene, scene.ask("disaster", { prompt: "GM, pick the disaster.", who: "gm", options }));
});

export const fortunesAtFloor = (draft: Draft): boolean => steadingSheet(draft).fortunes <= STAT.min;

/** The one way that Fortunes fall. It gives the disaster to queue, if they can fall no lower. */
export function lowerFortunes(draft: Draft): Step[] {
  if (fortunesAtFloor(draft)) return [disaster()];
  setStat(draft, "fortunes", steadingSheet(draft).fortunes - 1);
  return [];
}
