import * as z from "zod";
import type { Passage, Scope } from "../domain/campaign/chronicle.ts";
import { control, number, word } from "./control.ts";
import { joined, md, moment, small, type Text } from "./markup.ts";
import type { Message, View } from "./message.ts";
import { intoPages } from "./pages.ts";
import { storyLines } from "./story.ts";
import { doerOf } from "./undo.ts";

const scopeArgs = [number, word, word] as const;
export const turnChronicle = control("chronicle", z.enum(["forwards", "backwards"]), number, number, ...scopeArgs);
export const downloadChronicle = control("chronicle-file", ...scopeArgs);

/** Where a page starts, and the way that it runs from there. One long passage can fill several pages. */
export interface Bookmark {
  readonly direction: "forwards" | "backwards";
  readonly entry: number;
  readonly line: number;
}

export const FIRST_PAGE: Bookmark = { direction: "forwards", entry: 0, line: 0 };
export const LAST_PAGE: Bookmark = { direction: "backwards", entry: Number.MAX_SAFE_INTEGER, line: 0 };

/** A page holds lines from at most this many actions, each under a caption of its own. */
const PASSAGES_PER_PAGE = 8;
const ROOM_BESIDE_CAPTIONS = 1800;

/** More lines than any page holds, and more passages than play leaves empty in a row. */
const FURTHEST = { lines: 100, passages: 1000 } as const;

interface Placed {
  readonly passage: Passage;
  readonly line: number;
  readonly text: Text;
}

const topicOf = (view: View, { year, game, characterId }: Scope | Passage): string[] =>
  [
    year && `Year ${year}`,
    game && view.nameOfGame(game),
    characterId && view.draft.get("characters", characterId)?.name,
  ].filter((part) => typeof part === "string");

function captioned(view: View, lines: readonly Placed[]): Text[] {
  let last = "";
  return lines.flatMap(({ passage, text }, index) => {
    if (passage === lines[index - 1]?.passage) return [text];
    const caption = [...(passage.secret ? ["🔒 Secret"] : []), ...topicOf(view, passage)].join(" · ");
    const doer = doerOf(view, passage);
    if (caption + doer === last) return passage.story[0]?.kind === "heading" ? ["", text] : [text];
    last = caption + doer;
    return [...(index > 0 ? [""] : []), small(md`📜 ${caption} · by ${doer}, ${moment(passage.at, "d")}`), text];
  });
}

/** The lines from a bookmark onwards, as far as is needed to fill a page and to know whether more follows. */
function linesAhead(from: Bookmark, passages: Iterable<Passage>) {
  const forwards = from.direction === "forwards";
  const ahead: Placed[] = [];
  const told: Passage[] = [];
  let read = 0;
  for (const passage of passages) {
    const lines = storyLines(passage.story)
      .map((text, line): Placed => ({ passage, line, text }))
      .filter(({ line }) => passage.number !== from.entry || (forwards ? line >= from.line : line <= from.line));
    ahead.push(...(forwards ? lines : lines.reverse()).slice(0, FURTHEST.lines));
    if (lines.length > 0) told.push(passage);
    if (told.length > PASSAGES_PER_PAGE || ahead.length >= FURTHEST.lines || ++read === FURTHEST.passages) break;
  }
  return { ahead, told };
}

/** `passages` run from the bookmark in its direction, to the end of the story. */
export function chronicleMessage(view: View, scope: Scope, from: Bookmark, passages: Iterable<Passage>): Message {
  const forwards = from.direction === "forwards";
  const { ahead, told } = linesAhead(from, passages);
  const near = ahead.filter(({ passage }) => told.indexOf(passage) < PASSAGES_PER_PAGE);
  const texts = near.map(({ text }) => text);
  const shown = near.slice(0, intoPages(texts, ROOM_BESIDE_CAPTIONS)[0]?.length);
  if (!forwards) shown.reverse();

  const title = ["Chronicle", ...topicOf(view, scope)].join(" · ");
  const [first, last] = [shown[0], shown.at(-1)];
  if (!first || !last) return { game: "campaign", title, body: ["Nothing has been told here yet."] };

  const within = [scope.year ?? 0, scope.game ?? "", scope.characterId ?? ""] as const;
  const goesOn = ahead.length > shown.length;
  const turned = from.entry !== FIRST_PAGE.entry && from.entry !== LAST_PAGE.entry;
  const earlier = turnChronicle("backwards", first.passage.number, first.line - 1, ...within);
  const later = turnChronicle("forwards", last.passage.number, last.line + 1, ...within);
  return {
    game: scope.game ?? "campaign",
    title,
    body: [joined(captioned(view, shown))],
    rows: [
      [
        { id: earlier, label: "◀ Earlier", disabled: !(forwards ? turned : goesOn) },
        { id: later, label: "Later ▶", disabled: !(forwards ? goesOn : turned) },
        { id: downloadChronicle(...within), label: "Download" },
      ],
    ],
  };
}

export const chronicleFileMessage = (name: string, data: Uint8Array): Message => ({
  game: "campaign",
  title: "The chronicle",
  body: ["Here is the story so far, as Markdown. It holds no secrets, so it is safe to share with the table."],
  file: { name, data },
});
