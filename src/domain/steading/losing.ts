import type { Draft } from "../engine/draft.ts";
import { defineScene } from "../engine/procedure.ts";
import type { Option, TypedInput, Who } from "../engine/question.ts";
import type { Scene } from "../engine/scene.ts";
import type { RosterEntry } from "../rows/steading.ts";
import { oneLine } from "../typed.ts";
import { loseImprovement } from "./building.ts";
import { improvementBehind } from "./rewards.ts";
import { listedAs, onRoster, ROSTERS, type Roster, requireNoNeighbour } from "./roster.ts";
import { steadingSheet } from "./steading.ts";

/** The one way that anyone or anything on the sheet is lost. An improvement does not outlast its own line. */
export function lose(draft: Draft, roster: Roster, entry: RosterEntry): void {
  entry.lostIn = steadingSheet(draft).year;
  draft.change(ROSTERS[roster].loss(entry.name));
  const improvement = improvementBehind(draft, roster, entry.name);
  if (improvement) loseImprovement(draft, improvement);
}

export const nameEntry = (button: string, label: string, check?: (name: string) => void): TypedInput<string> => ({
  button,
  label,
  read(typed) {
    const name = oneLine("The name", typed);
    check?.(name);
    return name;
  },
});

const NAMING = {
  residents: (draft: Draft) => ({
    prompt: "Who dies?",
    listLabel: "The steading's residents",
    entry: nameEntry("Name who dies", "Their name", (name) => requireNoNeighbour(draft, name)),
  }),
  resources: () => ({
    prompt: "Which resource is lost?",
    listLabel: "The steading's resources and assets",
    entry: nameEntry("Name what is lost", "The resource"),
  }),
};
export type Losable = keyof typeof NAMING;

/** The move counts horses as a resource, and the sheet has them among the assets. */
const listsOf = (losable: Losable): Roster[] => (losable === "resources" ? [losable, "steadingAssets"] : [losable]);

function optionsOn(draft: Draft, roster: Roster): Option[] {
  return onRoster(draft, roster).map(({ id, name, note }) => {
    const improvement = improvementBehind(draft, roster, name);
    const detail = improvement ? `The steading loses ${improvement.name} with it` : (note ?? undefined);
    return { id, label: name, detail, listed: true };
  });
}

/** Asks who or what is lost, and loses it, listed or not. False if one of the `others` is picked instead. */
export function nameTheLost(scene: Scene, losable: Losable, others: readonly Option[], who?: Who): boolean {
  const lists = listsOf(losable);
  const options = [...lists.flatMap((roster) => optionsOn(scene, roster)), ...others];
  const picked = scene.askEither("which", { ...NAMING[losable](scene), who, options });
  if (others.some(({ id }) => id === picked)) return false;

  if (typeof picked === "string") {
    const roster = lists.find((each) => scene.get(each, picked)) ?? losable;
    lose(scene, roster, scene.need(roster, picked));
  } else {
    const name = picked.typed;
    const roster = lists.find((each) => listedAs(scene, each, name) ?? improvementBehind(scene, each, name)) ?? losable;
    lose(scene, roster, listedAs(scene, roster, name) ?? scene.add(roster, { name, note: null, lostIn: null }));
  }
  return true;
}

export const gmNamesTheDead = defineScene("steading.name-the-dead", (scene) => {
  nameTheLost(scene, "residents", [], "gm");
});
