import { activeCharacters } from "../../domain/campaign/characters.ts";
import type { Draft } from "../../domain/engine/draft.ts";
import type { Line } from "../../domain/rows/procedure.ts";
import { counted, gp } from "../../domain/words.ts";
import { control, word } from "../control.ts";
import { bold, code, joined, md, moment, small, type Text } from "../markup.ts";
import type { Field, Message } from "../message.ts";
import { intoPages } from "../pages.ts";
import { storyLines } from "../story.ts";
import { entriesOfHistory } from "./export.ts";
import { cancelButton, NOT_YET_SAVED } from "./preview.ts";

export const confirmRestore = control("restore", word);

/** What an export says of itself. */
export interface ExportLabel {
  readonly name: string;
  readonly exportedAt: number;
  readonly entries: number;
  readonly leftOut: number;
}

function glimpse(name: string, lines: readonly Text[]): Field[] {
  const [shown = []] = intoPages(lines, 900);
  const more = lines.length > shown.length ? [small(`And ${lines.length - shown.length} more`)] : [];
  return lines.length > 0 ? [{ name, value: joined([...shown, ...more]) }] : [];
}

const contentsOf = (draft: Draft): Field[] => [
  ...glimpse(
    "Characters",
    activeCharacters(draft).map(({ name, level, gold }) => md`${bold(name)}: level ${level}, ${gp(gold)}`),
  ),
  ...glimpse(
    "Half played",
    draft.all("procedures", { open: true }).map(({ title }) => title),
  ),
];

export function restorePreview(id: string, label: ExportLabel, incoming: Draft, current: Draft): Message {
  const trimmed = label.leftOut > 0 ? ` (the oldest ${label.leftOut} did not fit)` : "";
  const party = counted(activeCharacters(current).length, "character");
  return {
    game: "campaign",
    title: "Restore this export?",
    body: [
      md`${bold(label.name)}, as of ${moment(label.exportedAt, "f")}, with ${entriesOfHistory(label.entries)}${trimmed}.`,
      md`It replaces the whole campaign played here, which has ${party}. This server's GMs stay as they are.`,
      md`${code("/undo")} switches back, as long as this is the latest action.`,
    ],
    fields: contentsOf(incoming),
    footer: NOT_YET_SAVED,
    rows: [[{ id: confirmRestore(id), label: "Replace the campaign", tone: "danger" }, cancelButton("restore", id)]],
  };
}

export const restoredMessage = (name: string, draft: Draft, story: readonly Line[]): Message => ({
  game: "campaign",
  title: `${name} is restored`,
  body: [...storyLines(story), md`${code("/inbox")} shows what waits on you.`],
  fields: contentsOf(draft),
});
