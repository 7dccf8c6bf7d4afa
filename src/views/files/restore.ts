import { activeCharacters } from "../../domain/campaign/characters.ts";
import type { Draft } from "../../domain/engine/draft.ts";
import type { Row } from "../../domain/rows/index.ts";
import type { Line } from "../../domain/rows/procedure.ts";
import { counted, gp } from "../../domain/words.ts";
import { channelMention, gmName } from "../campaign.ts";
import { control, word } from "../control.ts";
import { bold, code, joined, md, moment, small, type Text } from "../markup.ts";
import type { Button, Field, Message, View } from "../message.ts";
import { intoPages } from "../pages.ts";
import { storyLines } from "../story.ts";
import { entriesOfHistory } from "./export.ts";
import { cancelButton, NOT_YET_SAVED } from "./preview.ts";

export const confirmRestore = control("restore", word);
/** Restores into the vacancy that a deleted campaign left, and replaces nothing. */
export const confirmReturn = control("restore-beside", word);

/** What an export says of itself. */
export interface ExportLabel {
  readonly name: string;
  readonly exportedAt: number;
  readonly entries: number;
  readonly leftOut: number;
}

function glimpse(name: string, lines: readonly Text[]): Field[] {
  const [shown = []] = intoPages(lines, 600);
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

/** A campaign, or a vacancy, that an export could take the place of. */
export interface Place {
  readonly name: string;
  readonly channelId: string | null;
  readonly view: View;
  readonly gms: readonly Row<"gms">[];
}

interface Places {
  readonly vacancy?: Place;
  readonly played?: Place;
}

function whoRuns({ view, gms }: Place): Text {
  const named = gms.map((gm) => gmName(view, gm));
  if (named.length > 0) return md`Its secrets will be open to you and the GMs named there: ${joined(named, ", ")}.`;
  return md`No GM is named there, so its secrets will be open to anyone with Manage Server or a GM role. ${code("/campaign gm")} changes that.`;
}

function replacing({ name, channelId, view }: Place): Text {
  const where = channelId ? md`played in ${channelMention(channelId)}` : "this server's main campaign";
  const characters = counted(activeCharacters(view.draft).length, "character");
  return md`the whole of ${bold(name)}, ${where}, which is in year ${view.draft.world.year()} and has ${characters}`;
}

function offer(id: string, { vacancy, played }: Places) {
  const lines: Text[] = [];
  const buttons: Button[] = [];
  if (vacancy?.channelId) {
    const where = channelMention(vacancy.channelId);
    lines.push(md`It comes back in ${where}, where a campaign was deleted, and replaces nothing.`, whoRuns(vacancy));
    buttons.push({ id: confirmReturn(id), label: "Restore it here", tone: "primary" });
  }
  if (played) {
    if (vacancy) lines.push(md`Or it can replace ${replacing(played)}.`);
    else lines.push(md`It replaces ${replacing(played)}.`, whoRuns(played));
    const label = vacancy ? "Replace that one instead" : "Replace the campaign";
    buttons.push({ id: confirmRestore(id), label, tone: "danger" });
  }
  return { lines, buttons };
}

export function restorePreview(id: string, label: ExportLabel, incoming: Draft, places: Places): Message {
  const trimmed = label.leftOut > 0 ? ` (the oldest ${label.leftOut} did not fit)` : "";
  const { lines, buttons } = offer(id, places);
  return {
    game: "campaign",
    title: "Restore this export?",
    body: [
      md`${bold(label.name)}, as of ${moment(label.exportedAt, "f")}, with ${entriesOfHistory(label.entries)}${trimmed}.`,
      ...contentsOf(incoming).flatMap(({ name, value }) => [small(name), value]),
      "",
      ...lines,
      md`No veil is lifted. ${code("/undo")} switches back, as long as this is the latest action.`,
    ],
    footer: NOT_YET_SAVED,
    rows: [[...buttons, cancelButton("restore", id)]],
  };
}

export const restoredMessage = (name: string, draft: Draft, story: readonly Line[]): Message => ({
  game: "campaign",
  title: `${name} is restored`,
  body: [...storyLines(story), md`${code("/inbox")} shows what waits on you.`],
  fields: contentsOf(draft),
});
