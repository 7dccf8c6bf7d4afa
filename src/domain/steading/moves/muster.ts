import { defineScene } from "../../engine/procedure.ts";
import type { Scene } from "../../engine/scene.ts";
import type { Step } from "../../rows/procedure.ts";
import { MUSTER_PICKS, type MusterPick } from "../../rows/steading.ts";
import { fortunesAtFloor, lowerFortunes } from "../fortunes.ts";
import { leaveWithGm } from "../loose-ends.ts";
import { ordinalPrompt, type PickRule, pickOne } from "../picks.ts";
import { endMuster, raiseStat, steadingOf, steadingSheet } from "../steading.ts";
import { plainMove, rolledMove, TROUBLE } from "./move.ts";
import { ifDiminished, ifTown } from "./recurring.ts";

/** `owing` is whether its Fortunes are still to be paid. `turnId` is the season that it was raised in. */
type Raising = { readonly owing: boolean; readonly turnId: string };

export const MUSTER_BOONS: Record<MusterPick, PickRule<Raising>> = {
  defenses: { title: "Defenses +1", gist: "Defenses count 1 higher while the muster holds." },
  fortunes: {
    title: "No loss of Fortunes",
    gist: "Folk come gladly, so it costs no Fortunes.",
    take(draft, { owing }) {
      if (!owing) raiseStat(draft, "fortunes");
    },
  },
  unled: { title: "Holds by itself", gist: "It stays together without its overseer." },
  promise: {
    title: "Locals show promise",
    gist: "One or two of them stand out.",
    take: (draft) =>
      leaveWithGm(draft, "Muster: locals show promise", "Name one or two, and say what they are good at."),
  },
};

function payLate(scene: Scene, { owing }: Raising, taken: readonly string[] = []): void {
  if (owing && !taken.includes("fortunes")) scene.next(...lowerFortunes(scene));
}

type Picking = Raising & { readonly count: number; readonly taken: readonly string[] };

const pickBoons: (args: Picking) => Step = defineScene("steading.muster.pick", (scene, args: Picking) => {
  const { count, taken, turnId } = args;
  if (steadingSheet(scene).turnId !== turnId) {
    scene.tell("The season has turned since, and the muster has gone home.");
    return payLate(scene, args, taken);
  }
  const prompt = count === 1 ? "Pick what the muster gains." : ordinalPrompt("gain for the muster", taken);
  const picked = [...taken, pickOne(scene, "boon", { prompt, from: MUSTER_BOONS, args, taken })];
  steadingOf(scene).muster = MUSTER_PICKS.filter((each) => picked.includes(each));
  if (picked.length < count) return scene.next(pickBoons({ ...args, taken: picked }));
  scene.aside("It holds until the season turns. To end it sooner, pick Stand Down on the sheet.");
  payLate(scene, args, picked);
});

const holds =
  (count: number) =>
  (scene: Scene, { owing, turnId }: Raising) =>
    scene.next(pickBoons({ owing, turnId, count, taken: [] }));

export const MUSTER = rolledMove({
  id: "muster",
  title: "Muster",
  gist: "Call everyone to arms against a threat. It costs 1 Fortunes",
  stat: "population",
  factors: (draft) => [ifTown(draft), ifDiminished(draft)],
  picks: { "A muster's gains": MUSTER_BOONS },
  first(scene): Raising {
    const owing = fortunesAtFloor(scene);
    if (owing)
      scene.ruling("At Fortunes -1 no disaster strikes until the gains are chosen, as one of them keeps the Fortunes.");
    else scene.next(...lowerFortunes(scene));
    return { owing, turnId: steadingSheet(scene).turnId };
  },
  strongHit: { title: "The muster holds", gist: "The steading stands ready, with two gains.", follow: holds(2) },
  weakHit: { title: "The muster holds", gist: "The steading stands ready, with one gain.", follow: holds(1) },
  miss: { ...TROUBLE, follow: (scene, raising) => payLate(scene, raising) },
});

export const STAND_DOWN = plainMove({
  id: "stand-down",
  title: "Stand Down",
  gist: "End the muster, once the threat has passed or its overseer has left",
  minor: true,
  unavailable: (draft) => (steadingSheet(draft).muster.length === 0 ? "No muster holds." : undefined),
  play: (scene) => endMuster(scene),
});
