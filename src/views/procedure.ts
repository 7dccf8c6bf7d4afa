import type { Standing } from "../domain/engine/procedure.ts";
import type { Procedure } from "../domain/rows/procedure.ts";
import { counted } from "../domain/words.ts";
import { control, number, word } from "./control.ts";
import { joined, small, type Text } from "./markup.ts";
import type { Message, View } from "./message.ts";
import { intoPages, pageOf } from "./pages.ts";
import { MAX } from "./payload.ts";
import { questionParts, whoIs } from "./question.ts";
import { storyLines } from "./story.ts";

export const openLog = control("log", word);
export const turnLog = control("log-page", word, number);

/** Room in the description that the story leaves for the note on what was folded away. */
const FOLD_NOTE = 200;

/** As much of a procedure's story as fits over `below`. The oldest lines fold behind a button. */
export function storyAbove(procedure: Procedure | undefined, below: readonly Text[], standing?: Standing) {
  const told = [...(procedure?.log ?? []), ...(standing?.story ?? [])];
  const story = storyLines(told);
  const room = MAX.description - FOLD_NOTE - joined(below).source.length;
  const [latest = []] = intoPages(story.toReversed(), room);
  const hidden = story.length - latest.length;
  const fold = hidden > 0 ? [small(`${counted(hidden, "earlier line")} folded away`)] : [];
  const unfold = procedure && hidden > 0 ? [{ id: openLog(procedure.id), label: "Read from the start" }] : [];
  // A heading with nothing told under it yet belongs to what follows.
  const rest = told.at(-1)?.kind === "heading" && below[0] === "" ? below.slice(1) : below;
  return { body: [...fold, ...latest.reverse(), ...rest], unfold };
}

/** A procedure's one public message: finished scenes, then the open one. */
export function procedureMessage(view: View, procedure: Procedure, standing: Standing | undefined, page = 0): Message {
  const frame = view.frameOf(procedure)?.(view, procedure, standing?.question) ?? {};
  const asked = standing && questionParts(view, procedure, standing.question, page);
  const below = [frame.body ?? [], asked?.lines ?? []].flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []));

  const { body, unfold } = storyAbove(procedure, below, standing);

  return {
    game: procedure.game,
    title: procedure.title,
    footer: standing && `Waiting on ${whoIs(view, standing.question.who)}`,
    ...frame,
    body,
    rows: [...(asked?.rows ?? []), unfold, ...(frame.rows ?? [])],
  };
}

export const logMessage = ({ id, game, title, log }: Procedure, page: number): Message => ({
  game,
  title,
  ...pageOf(storyLines(log), page, (next) => turnLog(id, next)),
});
