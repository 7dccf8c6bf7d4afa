import type { Standing } from "../domain/engine/procedure.ts";
import type { Line, Procedure } from "../domain/rows/procedure.ts";
import { counted } from "../domain/words.ts";
import { control, number, word } from "./control.ts";
import { deadlineLines } from "./deadline.ts";
import { bold, joined, md, small, type Text } from "./markup.ts";
import type { Button, Field, Message, View } from "./message.ts";
import { intoPages, turnTo } from "./pages.ts";
import { MAX } from "./payload.ts";
import { controlsHeight, heightOnPhone, SCREEN_HEIGHT, textHeight } from "./phone.ts";
import { questionParts, whoIs } from "./question.ts";
import { storyLines } from "./story.ts";
import { nudgeButton } from "./waits.ts";

export const openLog = control("log", word);
export const turnLog = control("log-page", word, number);

/** Room in the description that the story leaves for the note on what was folded away. */
const FOLD_NOTE = 200;

const foldNote = (hidden: number): Text => small(`${counted(hidden, "earlier line")} folded away`);

const unfoldButton = (procedureId: string): Button => ({ id: openLog(procedureId), label: "Read from the start" });

const FOLD_HEIGHT = textHeight([foldNote(0)]) + controlsHeight([[unfoldButton("")]]);

/**
 * How many of a story's first lines to fold so that the rest is no taller than `height`. Only whole sections go, and
 * never what has been told since the last answer: a result that nobody has read matters more than a short message.
 */
function tooTall(told: readonly Line[], story: readonly Text[], height: number): number {
  const seen = told.findLastIndex((line) => line.seen) + 1;
  let [hidden, left] = [0, textHeight(story)];
  if (left <= height) return 0;
  for (let start = 1; start <= seen && left + FOLD_HEIGHT > height; start++) {
    if (told[start]?.kind !== "heading" && start < told.length) continue;
    left -= textHeight(story.slice(hidden, start));
    hidden = start;
  }
  const isWorthAButton = textHeight(story.slice(0, hidden)) > 2 * FOLD_HEIGHT;
  return isWorthAButton ? hidden : 0;
}

/** As much of a procedure's story as fits over `below`, and in `height`. The oldest lines fold behind a button. */
export function storyAbove(
  procedure: Procedure | undefined,
  below: readonly Text[],
  standing?: Standing,
  height = Number.POSITIVE_INFINITY,
) {
  const told = [...(procedure?.log ?? []), ...(standing?.story ?? [])];
  const story = storyLines(told);
  const room = MAX.description - FOLD_NOTE - joined(below).source.length;
  const [latest = []] = intoPages(story.slice(tooTall(told, story, height)).reverse(), room);
  const hidden = story.length - latest.length;
  // A heading with nothing told under it yet belongs to what follows.
  const rest = told.at(-1)?.kind === "heading" && below[0] === "" ? below.slice(1) : below;
  return {
    body: [...(hidden > 0 ? [foldNote(hidden)] : []), ...latest.reverse(), ...rest],
    unfold: procedure && hidden > 0 ? [unfoldButton(procedure.id)] : [],
  };
}

/** `Food 4 · Warmth -15`. A phone would stack the same stats as fields. */
export const statLine = (stats: readonly Field[]): Text =>
  joined(
    stats.map(({ name, value }) => md`${name} ${value}`),
    " · ",
  );

/** Fields as lines, since Discord would draw them between a question and its buttons. */
function fieldLines(fields: readonly Field[]): Text[] {
  const stats = fields.filter(({ inline }) => inline);
  const others = fields.filter(({ inline }) => !inline).flatMap(({ name, value }) => [bold(name), value]);
  return stats.length > 0 ? [statLine(stats), ...others] : others;
}

const afterAGap = (lines: readonly Text[]): Text[] => (lines.length > 0 ? ["", ...lines] : []);

/** A procedure's one public message: the story so far, how things stand, then the question right above its buttons. */
export function procedureMessage(view: View, procedure: Procedure, standing: Standing | undefined, page = 0): Message {
  const { game, title, id } = procedure;
  const live = { kind: "procedure", id, page };
  const frame = view.frameOf(procedure)?.(view, procedure, standing?.question) ?? {};
  if (!standing) {
    const { body, unfold } = storyAbove(procedure, afterAGap(frame.body ?? []));
    return { game, title, live, final: true, ...frame, body, rows: [unfold, ...(frame.rows ?? [])] };
  }

  const { body: framing = [], fields = [], footer, rows = [], ...rest } = frame;
  const asked = questionParts(view, procedure, standing.question, page);
  const waiting = small(footer ?? `Waiting on ${whoIs(view, standing.question.who)}`);
  const left = view.clockOf(game);
  const due = deadlineLines(left?.on.id === id ? left : undefined);
  const below = afterAGap([...framing, ...fieldLines(fields), ...due, waiting, ...asked.lines]);
  const nudge = standing.question.who === "anyone" ? [] : [nudgeButton(game, id)];
  const decision = { game, title, live, ...rest, body: below, rows: [...asked.rows, ...rows, nudge] };
  const { body, unfold } = storyAbove(procedure, below, standing, SCREEN_HEIGHT - heightOnPhone(decision));
  return { ...decision, body, rows: [...asked.rows, ...rows, [...unfold, ...nudge]] };
}

/** A page that opens in the middle of a section repeats its heading, which may be the only name on it. */
export function logMessage({ id, game, title, log }: Procedure, page: number, turn = turnLog): Message {
  const pages = intoPages(storyLines(log));
  const { shown, buttons, footer } = turnTo(pages, page, (next) => turn(id, next));
  const start = pages.slice(0, pages.indexOf(shown)).flat().length;
  const heading = log.slice(0, start + 1).findLast(({ kind }) => kind === "heading");
  const continued = heading && heading !== log[start] ? [bold(`${heading.text}, continued`)] : [];
  return { game, title, body: [...continued, ...shown], rows: [buttons], footer };
}
