import { Markup, markdown, type Text } from "./markup.ts";
import type { Button } from "./message.ts";

/** What a page may hold, leaving room in the embed for fields and little enough to scroll on a phone. */
const PAGE = { length: 3000, lines: 40 } as const;

/** Breaks lines into pages, never in mid-line. There is always at least one page. */
export function intoPages(lines: readonly Text[], length: number = PAGE.length): Markup[][] {
  let page: Markup[] = [];
  const pages = [page];
  let used = 0;
  for (const line of lines) {
    const source = markdown(line);
    if (page.length > 0 && (used + source.length > length || page.length === PAGE.lines)) {
      page = [];
      pages.push(page);
      used = 0;
    }
    page.push(new Markup(source));
    used += source.length + 1;
  }
  return pages;
}

export interface Paged<T> {
  readonly shown: T[];
  /** None when one page holds everything. */
  readonly buttons: Button[];
  readonly footer: string | undefined;
}

/** One of several pages, counted from 0, with the buttons that turn them. A page that is gone gives the last. */
export function turnTo<T>(pages: readonly T[][], wanted: number, idFor: (page: number) => string): Paged<T> {
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const shown = pages[page] ?? [];
  if (pages.length < 2) return { shown, buttons: [], footer: undefined };
  const buttons = [
    { id: idFor(page - 1), label: "◀ Back", disabled: page === 0 },
    { id: idFor(page + 1), label: "More ▶", disabled: page === pages.length - 1 },
  ];
  return { shown, buttons, footer: `Page ${page + 1} of ${pages.length}` };
}

export const inGroups = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, group) => items.slice(group * size, (group + 1) * size));

/** The body, buttons and footer of one page of a long text. */
export function pageOf(lines: readonly Text[], page: number, idFor: (page: number) => string) {
  const { shown, buttons, footer } = turnTo(intoPages(lines), page, idFor);
  return { body: shown, rows: [buttons], footer };
}
