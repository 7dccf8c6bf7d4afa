import { defineScene } from "../../engine/procedure.ts";
import { headCount, herdOf } from "../herd.ts";
import { loseHorses } from "../herding.ts";
import { leaveWithGm } from "../loose-ends.ts";
import { type PickRule, pickOne } from "../picks.ts";
import { changeStat, steadingOf, steadingSheet } from "../steading.ts";
import { rolledMove } from "./move.ts";
import { A_DEATH, INJURIES, ifWatch, WITH_THE_WATCH } from "./recurring.ts";

type Hunt = { readonly year: number };

const COSTS: Record<string, PickRule<Hunt>> = {
  horses: {
    title: "Lose horses",
    gist: "The herd loses 1d4.",
    tale: "Horns find the horses.",
    barred: (draft) => (headCount(herdOf(draft)) === 0 ? "The steading has no herd" : undefined),
    take: (_draft, _hunt, next) => next(loseHorses({ count: 1, sides: 4 })),
  },
  diminished: INJURIES,
  death: A_DEATH,
  hillfolk: {
    title: "Offend the Hillfolk",
    gist: "They will remember it.",
    take: (draft) => leaveWithGm(draft, "The hunt offended the Hillfolk", "Decide what they do about it."),
  },
  overhunt: {
    title: "Overhunt",
    gist: "The aurochs are too few to hunt next year.",
    take(draft, { year }) {
      steadingOf(draft).overhuntedIn = year;
    },
  },
};

const GO_HOME: PickRule = { title: "Go home", gist: "No second cost, and no Surplus.", tone: "primary" };

const spoils = defineScene("steading.hunt.spoils", (scene) => {
  changeStat(scene, "surplus", scene.roll("spoils", { label: "The hunt brings in", dice: "1d4" }));
});

const pressOn = defineScene("steading.hunt.press-on", (scene, args: Hunt & { paid: string }) => {
  const prompt = "Go home with nothing, or pick a second cost and bring in 1d4 Surplus.";
  const from = { home: GO_HOME, ...COSTS };
  if (pickOne<string, Hunt>(scene, "cost", { prompt, from, args, taken: [args.paid] }) !== "home") scene.next(spoils());
});

const pickCost = defineScene("steading.hunt.cost", (scene, args: Hunt & { missed: boolean }) => {
  const paid = pickOne(scene, "cost", { prompt: "Pick what the hunt costs.", from: COSTS, args });
  if (args.missed) scene.next(pressOn({ year: args.year, paid }));
});

export const HUNT = rolledMove({
  id: "hunt",
  title: "The Aurochs Hunt",
  gist: "Once each spring, lead the hunt for 1d4 Surplus",
  needs: "aurochs",
  minor: true,
  oncePerSeason: true,
  details: { watch: WITH_THE_WATCH },
  unavailable(draft) {
    const { season, year, overhuntedIn } = steadingSheet(draft);
    if (season !== "spring") return "The aurochs are hunted in spring.";
    return overhuntedIn === year - 1 ? "Last year's hunt left the aurochs too few to hunt this year." : undefined;
  },
  stat: "defenses",
  factors: (_, { watch }) => [ifWatch(watch)],
  picks: { "What a hunt can cost": COSTS },
  first: (scene): Hunt => ({ year: steadingSheet(scene).year }),
  strongHit: { title: "A fine hunt", gist: "It brings in 1d4 Surplus.", follow: (scene) => scene.next(spoils()) },
  weakHit: {
    title: "A hard hunt",
    gist: "It brings in 1d4 Surplus, at one cost.",
    follow: (scene, { year }) => scene.next(spoils(), pickCost({ year, missed: false })),
  },
  miss: {
    title: "A bad hunt",
    gist: "One cost and nothing to show for it, or two costs and 1d4 Surplus.",
    follow: (scene, { year }) => scene.next(pickCost({ year, missed: true })),
  },
});
