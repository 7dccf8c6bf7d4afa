import { markdown, type Text } from "./markup.ts";
import type { Button, Message } from "./message.ts";
import { MAX } from "./payload.ts";

/** In pixels, what a message has to itself on a phone that is 390 wide, under Discord's own bars. */
export const SCREEN_HEIGHT = 640;

/** Discord's measures at that width, erring on the tall side. Text is measured in letters to a line. */
const LINE = { letters: 40, height: 19 };
const SMALL_LINE = { letters: 46, height: 17 };
const BUTTON = { letter: 7.5, padding: 36, height: 40 };
const ROW_WIDTH = 320;
const SELECT_HEIGHT = 48;
/** The sender's name, the embed's padding and the gaps between its parts. */
const SURROUND = 90;

const sum = (heights: readonly number[]): number => heights.reduce((total, height) => total + height, 0);

function lineHeight(source: string): number {
  const { letters, height } = source.startsWith("-# ") ? SMALL_LINE : LINE;
  const shown = source.replace(/^-# |\*\*|\\/g, "");
  return height * Math.max(1, Math.ceil(shown.length / letters));
}

export const textHeight = (lines: readonly Text[]): number =>
  sum(lines.flatMap((line) => markdown(line).split("\n")).map(lineHeight));

/** A row of buttons wraps when it is wider than the screen. */
function buttonsHeight(buttons: readonly Button[]): number {
  let [rows, used] = [0, 0];
  for (const [place, { label }] of buttons.entries()) {
    const width = BUTTON.padding + BUTTON.letter * label.length;
    const wraps = place % MAX.buttonsInRow === 0 || used + width > ROW_WIDTH;
    if (wraps) rows += 1;
    used = wraps ? width : used + width;
  }
  return rows * BUTTON.height;
}

export const controlsHeight = (rows: Message["rows"] = []): number =>
  sum(rows.map((row) => ("choices" in row ? SELECT_HEIGHT : buttonsHeight(row))));

/** About how tall a message with no picture is on a phone, where fields stack. */
export function heightOnPhone({ title, body = [], fields = [], footer, rows }: Message): number {
  const texts = [title, ...body, ...fields.flatMap(({ name, value }) => [name, value]), ...(footer ? [footer] : [])];
  return SURROUND + textHeight(texts) + controlsHeight(rows);
}
