import type { Draft } from "../../engine/draft.ts";
import { defineScene } from "../../engine/procedure.ts";
import type { Fact } from "../../rows/procedure.ts";
import { BLUEPRINTS } from "../blueprints.ts";
import { lowerFortunes } from "../fortunes.ts";
import { type PickRule, pickOne } from "../picks.ts";
import { onRoster } from "../roster.ts";
import { type Facts, rolledMove } from "./move.ts";

const WHEN_REFUSED: Record<string, PickRule> = {
  leave: { title: "Leave it", gist: "You go without.", tone: "primary" },
  take: {
    title: "Take it anyway",
    gist: "It costs 1 Fortunes.",
    tale: "It will not be forgotten.",
    take: (draft, _, next) => next(...lowerFortunes(draft)),
  },
};

const insist = defineScene("steading.requisition.insist", (scene) => {
  pickOne(scene, "insist", { prompt: "Do you take it anyway?", from: WHEN_REFUSED, args: {} });
});

const nameOf = (draft: Draft, asset: Fact | undefined) =>
  typeof asset === "string" ? draft.get("steadingAssets", asset)?.name : undefined;

export const REQUISITION = rolledMove({
  id: "requisition",
  title: "Requisition",
  gist: "Borrow one of the steading's assets, or put it at risk",
  details: {
    asset: {
      kind: "subject",
      label: "Which asset",
      description: "Which asset, if it is on the sheet",
      noun: "asset",
      whenNone: "Leave that option out, or have the GM list it with /steading asset.",
      among: (draft: Draft) => onRoster(draft, "steadingAssets"),
    },
    herd: {
      kind: "flag",
      label: "Half the herd or less",
      description: "It is half the herd or less, so 6- counts as 7-9 (yes, if the asset is the herd)",
      needs: ["herd"],
      usual: (draft: Draft, { asset }: Facts) => nameOf(draft, asset) === BLUEPRINTS.herd.reward.steadingAssets,
    },
  },
  subject: (draft, { asset }) => nameOf(draft, asset),
  stat: "fortunes",
  missSpared: ({ herd }) => (herd ? "It is half the herd or less, so that counts as a 7-9." : undefined),
  picks: { "A refused Requisition": WHEN_REFUSED },
  strongHit: { title: "Granted", gist: "It is yours to borrow." },
  weakHit: { title: "It takes convincing", gist: "Someone must be talked round first." },
  miss: { title: "Refused", gist: "The answer is no. Don't mark XP.", follow: (scene) => scene.next(insist()) },
});
