import { defineScene } from "../../engine/procedure.ts";
import { type PickRule, pickOne } from "../picks.ts";
import { disadvantage } from "../rolls.ts";
import { steadingSheet } from "../steading.ts";
import { rolledMove } from "./move.ts";
import { ifTown } from "./recurring.ts";

const CATCHES: Record<string, PickRule> = {
  dearer: { title: "Dearer", gist: "It can be had, for more than it is worth." },
  unwilling: { title: "An unwilling owner", gist: "Someone has one, and would rather keep it." },
  different: { title: "Not quite the thing", gist: "Something like it is on offer instead." },
};

const pickCatch = defineScene("steading.trade.catch", (scene) => {
  pickOne(scene, "catch", { prompt: "GM, pick the catch.", from: CATCHES, args: {}, who: "gm" });
});

export const TRADE = rolledMove({
  id: "trade",
  title: "Trade & Barter",
  gist: "Buy or sell something out of the ordinary",
  details: {
    value: {
      kind: "number",
      label: "Value",
      description: "The item's Value",
      bounds: { min: 0, max: 9 },
      required: true,
    },
    selling: { kind: "flag", label: "Selling", description: "You are selling it (buying, if left out)" },
  },
  subject: (_, { value, selling }) => `${selling ? "selling" : "buying"} at Value ${value}`,
  stat: "prosperity",
  factors: (draft, { value }) => [
    value > 0 && { amount: -value, label: "Value" },
    ifTown(draft),
    steadingSheet(draft).season === "winter" && disadvantage("winter"),
  ],
  picks: { "The catch in buying": CATCHES },
  strongHit: { title: "A fair price", gist: "The deal is there to be made." },
  weakHit: {
    title: "A catch",
    gist: "There is a deal, but not the one you wanted.",
    follow: (scene, { selling }) =>
      selling ? scene.tell("It sells, for less than it is worth.") : scene.next(pickCatch()),
  },
  miss: { title: "No deal", gist: "Travel to find one, or try again next season. Don't mark XP." },
});
