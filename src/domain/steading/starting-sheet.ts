import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import { editSteading } from "./editing.ts";
import { hasBuilt } from "./improvements.ts";
import { enrolAll } from "./roster.ts";
import { NEW_STEADING, steadingSheet } from "./steading.ts";

const RESOURCES = [
  "Farming",
  "Hunting and trapping",
  "Whisky",
  "Stone from the Old Wall",
  "The cistern",
  "Tradesfolk",
  "Trade with Gordin's Delve",
  "Trade with Marshedge",
];
const FORTIFICATIONS = ["The militia", "The Ringwall", "Three watchtowers", "Some bows"];
const DRAFT_HORSES = "Two draft horses";
const GEAR = ["Two ploughs", "Two carts", "A wagon"];

const labels = (names: readonly string[]) => names.map((name) => ({ name, note: null }));

/** It is on offer until any of its gear has been listed. */
export const lacksStartingSheet = (draft: Draft): boolean => !GEAR.some((name) => draft.named("steadingAssets", name));

/** Lists what Stonetop begins with, beside whatever is there. No stat changes. */
export function startAsStonetop(draft: Draft): void {
  if (!lacksStartingSheet(draft)) throw new Refusal("The steading has Stonetop's starting sheet already.");
  draft.heading("Stonetop's starting sheet");
  if (steadingSheet(draft).name === NEW_STEADING.name) editSteading(draft, { name: "Stonetop" });
  enrolAll(draft, "resources", labels(RESOURCES));
  enrolAll(draft, "fortifications", labels(FORTIFICATIONS));
  enrolAll(draft, "steadingAssets", labels(hasBuilt(draft, "herd") ? GEAR : [DRAFT_HORSES, ...GEAR]));
}
