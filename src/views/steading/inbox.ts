import type { Draft } from "../../domain/engine/draft.ts";
import type { Cue, CueKind } from "../../domain/rows/steading.ts";
import { CUES, cueTitle } from "../../domain/steading/cues.ts";
import { hasBefriended } from "../../domain/steading/friendships.ts";
import { steadingSheet } from "../../domain/steading/steading.ts";
import { looming } from "../../domain/steading/threats.ts";
import { latestSeason } from "../../domain/steading/under-way.ts";
import type { InboxEntry, InboxItem, InboxSource, Reader } from "../inbox.ts";
import { type CueVerb, dismissCue, openCueForm } from "./controls.ts";
import { duesOf, friendButton } from "./dues.ts";
import { CUE_VERB_LABELS } from "./forms.ts";

const VERBS: Record<CueKind, readonly CueVerb[]> = {
  threat: ["add", "worsen", "resolve"],
  threats: ["add", "worsen", "resolve"],
  insight: ["resolve"],
  trade: [],
  news: [],
};

function cueItem(draft: Draft, cue: Cue): InboxItem {
  const verbs = VERBS[cue.kind].filter((verb) => verb === "add" || looming(draft).length > 0);
  return {
    title: cueTitle(cue),
    about: CUES[cue.kind].title.toLowerCase(),
    lines: [CUES[cue.kind].advice],
    buttons: [
      ...verbs.map((verb) => ({ id: openCueForm(cue.id, verb), label: CUE_VERB_LABELS[verb] })),
      { id: dismissCue(cue.id), label: "Done" },
    ],
  };
}

function dueItems(draft: Draft, { memberId, isGm }: Reader): InboxItem[] {
  const season = latestSeason(draft);
  if (season?.open || !(isGm || season?.memberId === memberId)) return [];
  return duesOf(draft, "elsewhere").map(({ name, value, button }) => ({
    title: `${steadingSheet(draft).name}: ${name}`,
    about: steadingSheet(draft).name,
    lines: [value],
    buttons: [button],
  }));
}

function friendItems(draft: Draft, { memberId, isGm }: Reader): InboxItem[] {
  const { mildWinterId } = steadingSheet(draft);
  if (!mildWinterId || isGm || hasBefriended(draft, mildWinterId, memberId)) return [];
  const lines = ["You may name a resident you grow closer to."];
  return [{ title: "A mild winter", about: "a mild winter", lines, buttons: [friendButton(mildWinterId)] }];
}

export const steadingInbox: InboxSource = ({ draft }, reader) => [
  ...[...dueItems(draft, reader), ...friendItems(draft, reader)].map(
    (item): InboxEntry => ({ id: item.title, rank: "chore", show: () => item }),
  ),
  ...(reader.isGm ? draft.all("cues").reverse() : []).map(
    (cue): InboxEntry => ({ id: cue.id, rank: "ruling", show: () => cueItem(draft, cue) }),
  ),
];
