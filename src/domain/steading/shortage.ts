import type { Draft } from "../engine/draft.ts";
import { defineScene } from "../engine/procedure.ts";
import type { Option, TypedInput } from "../engine/question.ts";
import type { Step } from "../rows/procedure.ts";
import { DEBILITIES, STAT } from "../rows/steading.ts";
import { oneLine } from "../typed.ts";
import { lose, loseByName, onRoster, type Roster } from "./roster.ts";
import { changeStat, DEBILITY_EFFECTS, markDebility, setStat, steadingSheet, suffers } from "./steading.ts";

const BACK = { id: "back", label: "Pick another loss" } as const;

const nameEntry = (button: string, label: string): TypedInput<string> => ({
  button,
  label,
  read: (typed) => oneLine("The name", typed),
});

const canShrink = (draft: Draft): boolean => steadingSheet(draft).population > STAT.min;

const NAMING = {
  residents: { prompt: "Who dies?", entry: nameEntry("Name who dies", "Their name") },
  resources: { prompt: "Which resource is lost?", entry: nameEntry("Name what is lost", "The resource") },
};

const losePopulation = defineScene("steading.lose-population", (scene) => changeStat(scene, "population", -1));

const loseFrom = defineScene("steading.lose-from", (scene, { roster }: { roster: Roster }) => {
  const listed = onRoster(scene, roster).map(({ id, name, note }) => ({
    id,
    label: name,
    detail: note ?? undefined,
    listed: true,
  }));
  const picked = scene.askEither("which", {
    ...NAMING[roster],
    listLabel: `The steading's ${roster}`,
    options: [...listed, BACK],
  });
  if (picked === BACK.id) scene.next(pickLoss());
  else if (typeof picked === "string") lose(scene, roster, scene.need(roster, picked));
  else loseByName(scene, roster, picked.typed);
});

const losePc = defineScene("steading.lose-pc", (scene) => {
  const picked = scene.askEither("pc", {
    prompt: "Your own character leaves play for good. Name them to confirm it.",
    entry: nameEntry("Confirm and name them", "Your character's name"),
    options: [BACK],
  });
  if (picked === BACK.id) return scene.next(pickLoss());
  scene.add("residents", { name: picked.typed, note: "A player's character", lostIn: steadingSheet(scene).year });
  scene.change(`${picked.typed} dies, leaves or retires from play`);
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
  const options = (Object.keys(LOSSES) as LossId[]).map(
    (id): Option<LossId> => ({
      id,
      label: LOSSES[id].title,
      detail: LOSSES[id].gist,
      tone: id === "resident" || id === "pc" ? "danger" : undefined,
      barred: id === "population" && !canShrink(scene) ? "Population is already -1" : undefined,
    }),
  );
  scene.next(LOSSES[scene.ask("loss", { prompt: "Pick what the shortage costs.", options })].step);
});

const disaster = defineScene("steading.disaster", (scene) => {
  const marks = DEBILITIES.filter((each) => !suffers(scene, each)).map((id) => ({
    id,
    label: `Mark ${id}`,
    detail: DEBILITY_EFFECTS[id],
  }));
  const options = [...marks, ...(canShrink(scene) ? [{ id: "population", label: "Population -1" } as const] : [])];
  scene.tell("Fortunes can fall no lower, so disaster strikes instead.");
  if (options.length === 0) return scene.tell("The steading has nothing left for it to take.");
  const picked = scene.ask("disaster", { prompt: "GM, pick the disaster.", who: "gm", options });
  if (picked === "population") changeStat(scene, "population", -1);
  else markDebility(scene, picked);
});

/** The steading eats, and gives the scenes that follow if there was too little. Exactly enough is enough. */
export function consume(draft: Draft, amount: number): Step[] {
  const { surplus, fortunes } = steadingSheet(draft);
  if (amount <= surplus) {
    changeStat(draft, "surplus", -amount);
    return [];
  }
  draft.heading("Shortage");
  draft.tell(`The steading needs ${amount} Surplus and has ${surplus}.`);
  setStat(draft, "surplus", 0);
  changeStat(draft, "fortunes", -1);
  return fortunes > STAT.min ? [pickLoss()] : [disaster(), pickLoss()];
}
