import type { Draft } from "../../engine/draft.ts";
import { sizeOf } from "../improvements.ts";
import { gmNamesTheDead } from "../losing.ts";
import type { PickRule } from "../picks.ts";
import { advantage, disadvantage, type Factor } from "../rolls.ts";
import { markDebility, suffers } from "../steading.ts";
import type { YesOrNo } from "./move.ts";

export const ifTown = (draft: Draft): Factor | false => sizeOf(draft) === "town" && advantage("being a town");

export const ifDiminished = (draft: Draft): Factor | false =>
  suffers(draft, "diminished") && disadvantage("being diminished");

export const WITH_THE_WATCH = {
  kind: "flag",
  label: "With the watch",
  description: "The Standing Watch takes part, for +1",
  needs: ["watch"],
} as const satisfies YesOrNo;

export const ifWatch = (watch: boolean): Factor | false => watch && { amount: 1, label: "Standing Watch" };

export const INJURIES: PickRule = {
  title: "Diminished",
  gist: "So many are hurt that the steading is diminished.",
  tale: "Many come home hurt.",
  barred: (draft) => (suffers(draft, "diminished") ? "The steading is diminished already" : undefined),
  take: (draft) => markDebility(draft, "diminished"),
};

export const A_DEATH: PickRule = {
  title: "A resident dies",
  gist: "The GM names who.",
  tale: "Someone does not come home.",
  tone: "danger",
  take: (_draft, _args, next) => next(gmNamesTheDead()),
};
