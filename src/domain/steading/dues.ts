import type { Draft } from "../engine/draft.ts";
import { begin, defineScene, divert } from "../engine/procedure.ts";
import type { Procedure, Step } from "../rows/procedure.ts";
import { harvestRoll } from "./rolls.ts";
import { consume } from "./shortage.ts";
import { changeStat, steadingOf, steadingSheet } from "./steading.ts";
import { latestSeason, SEASON_PROCEDURE } from "./under-way.ts";

/** With no reaper it was forgotten, and nobody's real dice are waited for. */
export const harvest = defineScene("steading.harvest", (scene, { reaperId }: { reaperId: string | null }) => {
  if (steadingSheet(scene).harvestOf === null) return;
  scene.heading(reaperId ? "The harvest" : "First, the harvest comes in");
  const amount = scene.roll("harvest", harvestRoll(scene), { by: reaperId ? { memberId: reaperId } : "bot" });
  changeStat(scene, "surplus", amount);
  steadingOf(scene).harvestOf = null;
});

export const winterDebt = defineScene("steading.debt", (scene) => {
  const steading = steadingOf(scene);
  const { owed } = steading;
  if (owed === 0) return;
  scene.heading("Winter's end");
  scene.tell(`The ${owed} Surplus owed falls due.`);
  steading.owed = 0;
  // Only winter's roll leaves a debt, so a winter that was set by hand with one has been played.
  if (steading.season === "winter") steading.turned = true;
  scene.next(...consume(scene, owed));
});

/** Plays a harvest or a debt at the foot of the finished season that left it. */
export function settle(draft: Draft, due: Step): Procedure {
  const season = latestSeason(draft);
  if (season) {
    divert(draft, season, [due]);
    return season;
  }
  const steading = steadingOf(draft);
  steading.procedureId = draft.newId();
  return begin(draft, { ...SEASON_PROCEDURE, id: steading.procedureId, title: steading.name }, [due]);
}
