import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Row } from "../rows/index.ts";
import type { Cue, CueKind } from "../rows/steading.ts";
import { dateOf, type When } from "./calendar.ts";

export const CUES: Record<CueKind, { readonly title: string; readonly advice: string }> = {
  threat: { title: "A threat stirs", advice: "Bring in a new threat, or make one worse." },
  threats: { title: "Threats abound", advice: "Add or worsen as many threats as the story will bear." },
  trade: { title: "Trade opportunity", advice: "Have someone offer rare or valuable goods at a fair price." },
  news: { title: "Interesting news", advice: "Give the party a lead on luck, lore, allies or an improvement." },
  insight: { title: "Valuable insight", advice: "Show the party a way to deal with a threat." },
};

export const NOTED_FOR_GM = "The GM has a note of it in /inbox.";

/** Leaves a note in the GM's inbox. Play never waits for it. */
export function cueGm(draft: Draft, kind: CueKind, { season, year }: When): void {
  draft.add("cues", { kind, season, year });
  draft.aside(NOTED_FOR_GM);
}

export const cueTitle = (cue: Cue): string => `${CUES[cue.kind].title} (${dateOf(cue)})`;

/** A note from the GM's inbox, which another GM or another copy may have closed. */
export function openNote<K extends "cues" | "looseEnds">(draft: Draft, kind: K, id: string): Row<K> {
  const note = draft.get(kind, id);
  if (!note) throw new Refusal("That note has been dealt with already. Open /inbox to see what is left.");
  return note;
}

export function closeCue(draft: Draft, cue: Cue): void {
  draft.remove("cues", cue);
  draft.change(`Dealt with: ${cueTitle(cue)}`);
}
