import type { Draft } from "../../domain/engine/draft.ts";
import type { Cue, CueKind, LooseEnd } from "../../domain/rows/steading.ts";
import { type Checklist, isReady, projectsUnderWay } from "../../domain/steading/checklists.ts";
import { CUES, cueTitle } from "../../domain/steading/cues.ts";
import { hasBefriended } from "../../domain/steading/friendships.ts";
import { steadingSheet } from "../../domain/steading/steading.ts";
import { looming } from "../../domain/steading/threats.ts";
import { latestSeason } from "../../domain/steading/under-way.ts";
import type { InboxEntry, InboxItem, InboxSource, Reader } from "../inbox.ts";
import { type CueVerb, dismissCue, finishProject, openCueForm, settleLooseEnd } from "./controls.ts";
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

const looseEndItem = ({ id, title, advice, box }: LooseEnd): InboxItem => ({
  title,
  about: title,
  lines: [advice],
  buttons: box
    ? [
        { id: settleLooseEnd(id, "tick"), label: "Tick its box" },
        { id: settleLooseEnd(id, "done"), label: "Leave it unticked" },
      ]
    : [{ id: settleLooseEnd(id, "done"), label: "Done" }],
});

const readyItem = ({ id, name }: Checklist): InboxItem => ({
  title: `${name} is ready`,
  about: name,
  lines: ["Every need on its checklist is met."],
  buttons: [{ id: finishProject(id), label: "Finish" }],
});

const gmEntries = (draft: Draft): InboxEntry[] => [
  ...draft
    .all("cues")
    .reverse()
    .map((cue): InboxEntry => ({ id: cue.id, rank: "ruling", show: () => cueItem(draft, cue) })),
  ...draft
    .all("looseEnds")
    .reverse()
    .map((each): InboxEntry => ({ id: each.id, rank: "ruling", show: () => looseEndItem(each) })),
  ...projectsUnderWay(draft)
    .filter((list) => isReady(draft, list))
    .map((list): InboxEntry => ({ id: list.id, rank: "chore", show: () => readyItem(list) })),
];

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
  ...(reader.isGm ? gmEntries(draft) : []),
];
