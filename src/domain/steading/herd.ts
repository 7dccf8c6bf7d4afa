import type { Draft } from "../engine/draft.ts";
import { HEAD_COUNT, HERD_AGES, type Herd } from "../rows/steading.ts";
import { capitalised } from "../words.ts";
import { builtOf, hasBuilt } from "./improvements.ts";
import { steadingOf, steadingSheet } from "./steading.ts";

const HEAD_PER_SURPLUS = 6;

export const herdOf = (draft: Draft): Herd | undefined =>
  hasBuilt(draft, "herd") ? steadingSheet(draft).herd : undefined;

export const headCount = (herd: Herd | undefined): number => (herd ? herd.horses + herd.yearlings + herd.foals : 0);

/** The Surplus that a herd of this size eats in winter. An upkeep that the GM has set stands in for it. */
export function feedFor(draft: Draft, { horses, yearlings }: Herd): number {
  const improvement = builtOf(draft, "herd");
  return improvement && improvement.surplus >= 0 ? Math.floor((horses + yearlings) / HEAD_PER_SURPLUS) : 0;
}

/** The herd after a summer. */
export const aYearOlder = ({ horses, yearlings, foals }: Herd, born: number): Herd => ({
  horses: Math.min(horses + yearlings, HEAD_COUNT.max),
  yearlings: foals,
  foals: born,
});

export function setHerd(draft: Draft, wanted: Partial<Herd>): void {
  const herd = { ...steadingSheet(draft).herd };
  for (const age of HERD_AGES) {
    const count = wanted[age] ?? herd[age];
    if (count !== herd[age]) draft.change(`${capitalised(age)} ${herd[age]} → ${count}`);
    herd[age] = count;
  }
  steadingOf(draft).herd = herd;
}

export function thinHerd(draft: Draft, lost: number): void {
  const herd = { ...steadingSheet(draft).herd };
  let left = lost;
  for (const age of HERD_AGES) {
    const taken = Math.min(left, herd[age]);
    herd[age] -= taken;
    left -= taken;
  }
  setHerd(draft, herd);
}
