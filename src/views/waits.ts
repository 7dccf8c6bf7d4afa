import type { Who } from "../domain/engine/question.ts";
import type { GameId } from "../domain/rows/campaign.ts";
import { capitalised, listed } from "../domain/words.ts";
import { control, word } from "./control.ts";
import { namedLine, type Text } from "./markup.ts";
import type { Button, View } from "./message.ts";
import { intoPages } from "./pages.ts";
import { whoIs } from "./question.ts";

/** One thing that holds up play, and whose it is. */
export interface Wait {
  /** Whoever it is for is pinged once for each key. */
  readonly key: string;
  readonly who: Who;
  /** What waits, to begin a sentence: `Week 3's vote`. */
  readonly what: string;
  /** The words of the ping, if not that it waits on them. */
  readonly call?: string;
}

export const keyOfWho = (who: Who): string => (typeof who === "object" ? who.memberId : who);

/** Lists up to `most` things, of which the last may be a count of the rest. */
export const firstFew = (items: readonly string[], most: number): string =>
  listed(items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items);

export function waitingText(waits: readonly Wait[]): string {
  const whats = [...new Set(waits.map(({ what }) => what))];
  return `${firstFew(whats, 4)} ${whats.length > 1 ? "wait" : "waits"} on you.`;
}

/** What those who are first pinged for these are told. */
export function callText(waits: readonly Wait[]): string {
  const plain = waits.filter(({ call }) => !call);
  return [...(plain.length > 0 ? [waitingText(plain)] : []), ...new Set(waits.flatMap(({ call }) => call ?? []))].join(
    " ",
  );
}

/** Few enough to fit a field, and a phone. */
const LINES = { most: 8, length: 900 };

/** A line for each person who is awaited, with what for. */
export function waitLines(view: View, waits: readonly Wait[]): Text[] {
  const byWho = new Map<string, { name: string; whats: Set<string> }>();
  for (const { who, what } of waits) {
    const name = typeof who === "object" ? view.nameOf(who.memberId) : capitalised(whoIs(view, who));
    const { whats } = byWho.get(keyOfWho(who)) ?? { whats: new Set<string>() };
    byWho.set(keyOfWho(who), { name, whats: whats.add(what) });
  }
  const lines = [...byWho.values()].map(({ name, whats }) => namedLine(name, firstFew([...whats], 3)));
  const [shown = []] = intoPages(lines.slice(0, LINES.most), LINES.length);
  return shown.length < lines.length ? [...shown, `and ${lines.length - shown.length} more`] : shown;
}

/** Names a game, then one of its procedures or else nothing. */
export const nudge = control("nudge", word, word);

/** Pings all whom a game waits on, or only whom one of its procedures does. */
export const nudgeButton = (game: GameId, procedureId = ""): Button => ({
  id: nudge(game, procedureId),
  label: "Nudge",
});
