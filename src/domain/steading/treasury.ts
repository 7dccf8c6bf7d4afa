import type { Draft } from "../engine/draft.ts";
import { MEASURES, type Treasury } from "../rows/steading.ts";
import { capitalised, counted } from "../words.ts";
import { steadingOf, steadingSheet } from "./steading.ts";

type Metal = keyof Treasury;
type Hoard = Treasury[Metal];

/** `2 purses, 5 coins`. */
export const hoardText = (hoard: Hoard): string =>
  MEASURES.filter((measure) => hoard[measure] > 0)
    .map((measure) => counted(hoard[measure], measure.slice(0, -1)))
    .join(", ") || "none";

/** Sets the measures that are given. None is ever changed into another. */
export function setTreasury(draft: Draft, metal: Metal, wanted: Partial<Hoard>): void {
  const { treasury } = steadingSheet(draft);
  const was = treasury[metal];
  const { purses = was.purses, handfuls = was.handfuls, coins = was.coins } = wanted;
  const hoard = { purses, handfuls, coins };
  if (hoardText(hoard) === hoardText(was)) return;
  steadingOf(draft).treasury = { ...treasury, [metal]: hoard };
  draft.change(`${capitalised(metal)}: ${hoardText(was)} → ${hoardText(hoard)}`);
}
