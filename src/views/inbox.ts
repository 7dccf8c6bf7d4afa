import { control, number } from "./control.ts";
import { joined, md, type Text } from "./markup.ts";
import type { Button, Message, View } from "./message.ts";
import { inGroups, turnTo } from "./pages.ts";
import { clip, MAX } from "./payload.ts";

export interface Reader {
  readonly memberId: string;
  readonly isGm: boolean;
}

export interface InboxItem {
  readonly title: string;
  /** Two or three words, which follow the label of each of its buttons: `Bram's debt`. */
  readonly about: string;
  readonly lines: readonly Text[];
  /** Five at most. */
  readonly buttons: readonly Button[];
}

/** In the order of the inbox: what holds up play, what the GM must decide of the story, then what can wait. */
const RANKS = ["play", "ruling", "loot", "chore"] as const;

export interface InboxEntry {
  /** The row that it is about. A new ruling, on the story or on loot, pings the GM. */
  readonly id: string;
  readonly rank: (typeof RANKS)[number];
  /** Only the items on the page shown are worked out, and told which it is. */
  show(page: number): InboxItem;
}

/** What one game has waiting on a reader. */
export type InboxSource = (view: View, reader: Reader) => InboxEntry[];

export const turnInbox = control("inbox", number);

/** Each item has a row of buttons, and one row turns the page. */
const ITEMS_PER_PAGE = MAX.rows - 1;

const ABOUT_LENGTH = 40;

/** A label makes sense read out by itself. It takes its item's number only to tell it from another's. */
function buttonsOf(item: InboxItem, items: readonly InboxItem[]): Button[] {
  const number = items.some((other) => other !== item && other.about === item.about) && items.indexOf(item) + 1;
  return item.buttons.map((each) => ({
    ...each,
    label: `${each.label}: ${clip(item.about, ABOUT_LENGTH)}${number ? ` (${number})` : ""}`,
  }));
}

export function inboxMessage(entries: readonly InboxEntry[], page: number): Message {
  const ranked = entries.toSorted((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
  const { shown, buttons, footer } = turnTo(inGroups(ranked, ITEMS_PER_PAGE), page, turnInbox);
  const items = shown.map((entry) => entry.show(page));
  const texts = items.map(({ title, lines }, index) => joined([md`**${index + 1} · ${title}**`, ...lines]));
  return {
    game: "campaign",
    title: entries.length > 0 ? `Inbox: ${entries.length} waiting` : "Inbox",
    body: entries.length > 0 ? [joined(texts, "\n\n")] : ["Nothing waits on you."],
    footer,
    rows: [...items.map((item) => buttonsOf(item, items)), buttons],
  };
}
