import type { Draft } from "../../engine/draft.ts";
import { defineScene } from "../../engine/procedure.ts";
import { tacticsKnown } from "../checklists.ts";
import { hasBuilt } from "../improvements.ts";
import { type PickRule, pickOne } from "../picks.ts";
import { advantage } from "../rolls.ts";
import { rolledMove } from "./move.ts";
import { A_DEATH, INJURIES, ifDiminished, ifWatch, WITH_THE_WATCH } from "./recurring.ts";

const COSTS: Record<string, PickRule> = {
  less: { title: "Less effect", gist: "It does less than was hoped." },
  diminished: INJURIES,
  death: A_DEATH,
};

const pickCost = defineScene("steading.deploy.cost", (scene, { strength }: { strength: boolean }) => {
  const prompt = strength
    ? "You act from strength, so pick the cost."
    : "This is not from strength. GM, pick the cost.";
  pickOne(scene, "cost", { prompt, from: COSTS, args: {}, who: strength ? undefined : "gm" });
});

export const DEPLOY = rolledMove({
  id: "deploy",
  title: "Deploy",
  gist: "Send the steading's people into danger, or have them hold it against an attack",
  details: {
    wall: {
      kind: "flag",
      label: "Behind the wall",
      description: "It uses the Palisade or Stone Wall, for advantage (yes, if you have one)",
      needs: ["palisade", "wall"],
      usual: () => true,
    },
    watch: {
      ...WITH_THE_WATCH,
      description: `${WITH_THE_WATCH.description} (yes, if you have one)`,
      usual: () => true,
    },
    strength: {
      kind: "flag",
      label: "From strength",
      description: "From a position of strength, so you pick any cost (yes, if the militia has a tactic)",
      usual: (draft: Draft) => tacticsKnown(draft).length > 0,
    },
  },
  stat: "defenses",
  factors: (draft, { wall, watch }) => [
    wall && advantage(hasBuilt(draft, "wall") ? "the Stone Wall" : "the Palisade"),
    ifWatch(watch),
    ifDiminished(draft),
  ],
  picks: { "What a Deploy can cost": COSTS },
  strongHit: { title: "Well done", gist: "It goes as well as it could." },
  weakHit: {
    title: "It works, at a cost",
    gist: "There is a cost: the roller's pick if you act from strength, or else the GM's.",
    follow: (scene, { strength }) => scene.next(pickCost({ strength })),
  },
});
