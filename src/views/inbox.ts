import { control, number } from "./control.ts";
import { joined, md, type Text } from "./markup.ts";
import type { Button, Message, View } from "./message.ts";
import { inGroups, turnTo } from "./pages.ts";
import { MAX } from "./payload.ts";

export interface Reader {
  readonly memberId: string;
  readonly isGm: boolean;
}

export interface InboxItem {
  readonly title: string;
  readonly lines: readonly Text[];
  /** Five at most. */
  readonly buttons: readonly Button[];
}

/** What one game has waiting on a reader. Only the items on the page shown are worked out, and told which it is. */
export type InboxSource = (view: View, reader: Reader) => ((page: number) => InboxItem)[];

export const turnInbox = control("inbox", number);

/** Each item has a row of buttons, and one row turns the page. */
const ITEMS_PER_PAGE = MAX.rows - 1;

export function inboxMessage(items: ReturnType<InboxSource>, page: number): Message {
  const { shown, buttons, footer } = turnTo(inGroups(items, ITEMS_PER_PAGE), page, turnInbox);
  const numbered = shown.map((item, index) => ({ ...item(page), place: index + 1 }));
  const entries = numbered.map(({ place, title, lines }) => joined([md`**${place} · ${title}**`, ...lines]));
  return {
    game: "campaign",
    title: items.length > 0 ? `Inbox: ${items.length} waiting` : "Inbox",
    body: items.length > 0 ? [joined(entries, "\n\n")] : ["Nothing waits on you."],
    footer,
    rows: [
      ...numbered.map((item) => item.buttons.map((each) => ({ ...each, label: `${item.place} · ${each.label}` }))),
      buttons,
    ],
  };
}
