import type { GameId } from "../domain/rows/campaign.ts";
import { quoted } from "../domain/words.ts";
import { control, number, word } from "./control.ts";
import { cancelButton, NOT_YET_SAVED } from "./files/preview.ts";
import { small, type Text } from "./markup.ts";
import type { Choice, Message, Select } from "./message.ts";
import { turnTo } from "./pages.ts";
import { heightOnPhone, SCREEN_HEIGHT, textHeight } from "./phone.ts";

export const uploadControls = (kind: string) => ({
  confirm: control(kind, word),
  turn: control(`${kind}-page`, word, number),
  pick: control(`${kind}-pick`, word, word),
});

/** What an upload would do, as things stand. */
export interface Proposal {
  readonly game: GameId;
  readonly title: string;
  readonly lines: readonly Text[];
  /** The button that saves it. None if it would change nothing. */
  readonly confirm: string | undefined;
  /** Whatever else it rests on, that the lines do not show in full. */
  readonly basis?: unknown;
}

/** For each thing that was guessed, all that it might be. */
type Doubts = { readonly [Guessed in keyof typeof DOUBTS]?: readonly Choice[] };

const DOUBTS = {
  sheet: {
    placeholder: "Read another sheet or table",
    words: ({ label }: Choice, count: number) =>
      `Only ${quoted(label)} is read, of the ${count} in the file. Pick another below.`,
  },
  encoding: {
    placeholder: "Read it in another encoding",
    words: ({ label, detail = "" }: Choice) =>
      `⚠️ The file does not name its encoding. As ${label} it reads ${quoted(detail)}. If that is wrong, pick another below.`,
  },
};

function fitted(lines: readonly Text[], height: number): Text[][] {
  const pages: Text[][] = [];
  let left = 0;
  for (const line of lines) {
    const needs = textHeight([line]);
    if (needs > left) {
      pages.push([]);
      left = height;
    }
    pages.at(-1)?.push(line);
    left -= needs;
  }
  return pages;
}

/** One phone's screen of a preview, with the way to put right each guess. */
export function uploadPreview(kind: string, id: string, proposal: Proposal, doubts: Doubts, page: number): Message {
  const { game, title, lines, confirm } = proposal;
  const controls = uploadControls(kind);
  const guesses = Object.entries(DOUBTS).flatMap(([guessed, { placeholder, words }]) => {
    const choices = doubts[guessed as keyof Doubts] ?? [];
    const picked = choices.find((choice) => choice.picked);
    const select: Select = { id: controls.pick(id, guessed), placeholder, choices };
    return picked ? { line: small(words(picked, choices.length)), select } : [];
  });
  const answers = confirm
    ? [{ id: controls.confirm(id), label: confirm, tone: "primary" } as const, cancelButton(kind, id)]
    : [];

  function showing(pages: readonly Text[][]): Message {
    const { shown, buttons, footer } = turnTo(pages, page, (next) => controls.turn(id, next));
    return {
      game,
      title,
      body: [...shown, ...guesses.map(({ line }) => line)],
      footer: [footer, confirm && NOT_YET_SAVED].filter(Boolean).join(". ") || undefined,
      rows: [...guesses.map(({ select }) => select), buttons, answers],
    };
  }

  const whole = showing([[...lines]]);
  return heightOnPhone(whole) <= SCREEN_HEIGHT
    ? whole
    : showing(fitted(lines, SCREEN_HEIGHT - heightOnPhone(showing([[], []]))));
}
