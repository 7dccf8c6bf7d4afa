import type { Draft } from "../engine/draft.ts";
import type { LooseEnd } from "../rows/steading.ts";
import { NOTED_FOR_GM } from "./cues.ts";

type Box = Pick<LooseEnd, "projectId" | "box">;

/** Leaves something in the GM's inbox. Play never waits for it. */
export function leaveWithGm(draft: Draft, title: string, advice: string, box?: Box): void {
  draft.add("looseEnds", { title, advice, projectId: null, box: null, ...box });
  draft.aside(NOTED_FOR_GM);
}

export function tieUp(draft: Draft, looseEnd: LooseEnd): void {
  draft.remove("looseEnds", looseEnd);
  draft.change(`Dealt with: ${looseEnd.title}`);
}
