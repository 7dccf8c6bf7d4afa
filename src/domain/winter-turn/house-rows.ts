import { formula } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import type { Range, Table } from "../engine/table.ts";
import type { Amount, HouseRow } from "../rows/winter-turn.ts";
import { gp } from "../words.ts";
import { leaveToGm } from "./obligations.ts";
import type { Outcome } from "./outcomes.ts";
import { earn, payOrOwe } from "./purse.ts";

export const rangeOf = ({ from, to }: Pick<HouseRow, "from" | "to">): Range => [from, to ?? Number.POSITIVE_INFINITY];

/** The book's row whose mechanics a GM's row keeps, if any. */
export const bookRowOf = <R extends Outcome>({ rows }: Table<R>, { book }: HouseRow): R | undefined =>
  rows.find(({ range }) => range[0] === book);

const amountText = (amount: Amount): string => (typeof amount === "number" ? gp(amount) : `${formula(amount)} gp`);

function rolled(scene: Scene, label: string, amount: Amount | null): number {
  if (amount === null || typeof amount === "number") return amount ?? 0;
  return scene.roll(label, { ...amount, label, atLeast: 0 });
}

/** A row of the GM's own. Its matter is for the inbox, so the gist does not give it away. */
function ownRow(row: HouseRow): Outcome {
  const { title, opening, themes, gain, cost, matter } = row;
  const effects = [
    gain && `Gain ${amountText(gain)}.`,
    cost && `Pay ${amountText(cost)}, or owe what you lack.`,
    matter && "It leaves a matter for the GM.",
  ];
  return {
    range: rangeOf(row),
    title,
    opening,
    themes,
    gist: effects.filter(Boolean).join(" ") || "It changes nothing on your sheet.",
    play(scene, hero) {
      const [gained, due] = [rolled(scene, "Gain", gain), rolled(scene, "Cost", cost)];
      earn(scene, gained);
      payOrOwe(scene, hero, [due, title]);
      if (matter) leaveToGm(scene, hero, matter);
    },
  };
}

/** A book table under the GM's rows, if there are any. A GM may add a theme to a book row, and never take one away. */
export function asHouseRuled<R extends Outcome>(
  book: Table<R>,
  rows: readonly HouseRow[] | undefined,
): Table<R | Outcome> {
  if (!rows) return book;
  return {
    name: book.name,
    rows: rows.map((row) => {
      const original = bookRowOf(book, row);
      if (!original) return ownRow(row);
      const themes = [...new Set([...(original.themes ?? []), ...row.themes])];
      return { ...original, range: rangeOf(row), title: row.title, opening: row.opening, themes };
    }),
  };
}

/** A book table as the rows that a GM starts from. */
export const asHouseRows = (book: Table<Outcome>): HouseRow[] =>
  book.rows.map(({ range: [from, to], title, opening = "", themes = [] }) => ({
    from,
    to: Number.isFinite(to) ? to : null,
    book: from,
    title,
    opening,
    themes,
    gain: null,
    cost: null,
    matter: "",
  }));
