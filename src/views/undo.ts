import type { GameId } from "../domain/rows/campaign.ts";
import type { Line } from "../domain/rows/procedure.ts";
import { counted } from "../domain/words.ts";
import { control, number } from "./control.ts";
import { md, moment, small, type Text } from "./markup.ts";
import type { Message, View } from "./message.ts";
import { intoPages } from "./pages.ts";
import { clip } from "./payload.ts";
import { storyLines } from "./story.ts";

export const confirmUndo = control("undo", number);

interface Done {
  readonly number: number;
  readonly game: GameId;
  readonly at: number;
  readonly memberId: string | null;
  readonly summary: string;
  readonly secret: boolean;
  readonly story: readonly Line[];
  readonly rolled: readonly string[];
}

export const doerOf = (view: View, { memberId }: Pick<Done, "memberId">): string =>
  memberId ? view.nameOf(memberId) : "the bot";

/** Its story, with any dice from a scene that it left open, as far as one page holds. */
function whatItDid({ story, rolled }: Done): Text[] {
  const untold = rolled.filter((working) => !story.some(({ text }) => text === working));
  const own = story.filter(({ recap }) => !recap);
  const lines = storyLines([...own, ...untold.map((text) => ({ kind: "roll", text }) as const)]);
  const [shown = []] = intoPages(lines);
  const more = lines.length - shown.length;
  return more > 0 ? [...shown, small(`And ${counted(more, "more line")}`)] : shown;
}

/** A title has room for this much of a summary, even if all of it must be escaped. */
const HEADLINE = 120;

const headline = ({ summary }: Done): string => clip(summary, HEADLINE);

/** A summary that the title cut short, unless the story says the same. */
const inFull = ({ summary, story }: Done): Text[] =>
  summary.length > HEADLINE && !story.some(({ text }) => text === summary) ? [summary] : [];

export const undoPreview = (view: View, done: Done): Message => ({
  game: done.game,
  title: `Undo “${headline(done)}”?`,
  body: [small(md`By ${doerOf(view, done)}, ${moment(done.at, "R")}`), ...inFull(done), ...whatItDid(done)],
  footer: done.secret ? "It touches a secret, so the table will not be told." : "The table will be told.",
  rows: [[{ id: confirmUndo(done.number), label: "Undo all of this", tone: "danger" }]],
});

export const undoneMessage = (done: Done): Message => ({
  game: done.game,
  title: `Undone: ${headline(done)}`,
  body: done.story.length + done.rolled.length > 0 ? [small("None of this happened:"), ...whatItDid(done)] : [],
});
