import type { Draft } from "../engine/draft.ts";
import { defineScene } from "../engine/procedure.ts";
import type { Option } from "../engine/question.ts";
import type { Step } from "../rows/procedure.ts";
import { lowerFortunes } from "./fortunes.ts";
import { type Losable, nameEntry, nameTheLost } from "./losing.ts";
import { weighed } from "./stakes.ts";
import { canShrink, changeStat, setStat, steadingSheet } from "./steading.ts";

const BACK = { id: "back", label: "Pick another loss" } as const;

const shrink = (draft: Draft): void => changeStat(draft, "population", -1);

const losePopulation = defineScene("steading.lose-population", (scene) => shrink(scene));

const loseFrom = defineScene("steading.lose-from", (scene, { roster }: { roster: Losable }) => {
  if (!nameTheLost(scene, roster, [BACK])) scene.next(pickLoss());
});

const losePc = defineScene("steading.lose-pc", (scene) => {
  const picked = scene.askEither("pc", {
    prompt: "Your own character leaves play for good. Name them to confirm it.",
    entry: nameEntry("Confirm and name them", "Your character's name"),
    options: [BACK],
  });
  if (picked === BACK.id) return scene.next(pickLoss());
  scene.add("residents", { name: picked.typed, note: "A player's character", lostIn: steadingSheet(scene).year });
  scene.change(`${picked.typed} leaves play for good`);
});

export const LOSSES = {
  population: {
    title: "Lose Population",
    gist: "Graves and empty houses take 1 Population, down to -1.",
    step: losePopulation(),
  },
  resource: {
    title: "Lose a resource",
    gist: "Something that the steading counts on is gone, or left to rot.",
    step: loseFrom({ roster: "resources" }),
  },
  resident: {
    title: "A resident dies",
    gist: "Someone who matters dies, and no one takes up their work.",
    step: loseFrom({ roster: "residents" }),
  },
  pc: {
    title: "Lose your PC",
    gist: "The roller's own character dies, leaves or retires.",
    step: losePc(),
  },
};
type LossId = keyof typeof LOSSES;

const pickLoss: () => Step = defineScene("steading.loss", (scene) => {
  const options = (Object.keys(LOSSES) as LossId[]).map((id): Option<LossId> => {
    const option = { id, label: LOSSES[id].title, detail: LOSSES[id].gist };
    if (id !== "population") return { ...option, tone: id === "resource" ? undefined : "danger" };
    return weighed(scene, { ...option, barred: canShrink(scene) ? undefined : "Population is already -1" }, shrink);
  });
  scene.next(LOSSES[scene.ask("loss", { prompt: "Pick what the shortage costs.", options })].step);
});

/** The steading eats, and gives the scenes that follow if there was too little. Exactly enough is enough. */
export function consume(draft: Draft, amount: number): Step[] {
  const { surplus } = steadingSheet(draft);
  if (amount <= surplus) {
    changeStat(draft, "surplus", -amount);
    return [];
  }
  draft.heading("Shortage");
  draft.tell(`The steading needs ${amount} Surplus and has ${surplus}.`);
  setStat(draft, "surplus", 0);
  return [...lowerFortunes(draft), pickLoss()];
}
