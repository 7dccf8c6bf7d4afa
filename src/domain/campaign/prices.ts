import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Prices } from "../rows/campaign.ts";
import { gp } from "../words.ts";

/** Each price under the name of its option, with what it buys. */
export const PRICED = {
  "while-away": { option: "while-away-price", buys: "While Away the Hours" },
  personal: { option: "personal-price", buys: "Attend to Personal Matters" },
  build: { option: "build-price", buys: "Build Assets" },
  keep: { option: "dependent-keep", buys: "A dependent's keep" },
  personalStep: { option: "personal-bonus", buys: "Each +1 on Personal Matters" },
  buildStep: { option: "build-bonus", buys: "Each +1 on Build Assets" },
} as const satisfies Record<keyof Prices, unknown>;

export const PRICE_KEYS = Object.keys(PRICED) as (keyof Prices)[];

/** A dearer lifestyle allows a cheaper one's activity, so prices out of order would undercut each other. */
function requireRising({ "while-away": simple, personal, build }: Prices): void {
  if (simple <= personal && personal <= build) return;
  throw new Refusal(
    `Each lifestyle must cost at least as much as the one before, and these would be ${gp(simple)}, ${gp(personal)} ` +
      `and ${gp(build)}. Set them together.`,
  );
}

export function setPrices(draft: Draft, wanted: Partial<Prices>): void {
  const { settings } = draft;
  const given = PRICE_KEYS.filter((key) => wanted[key] !== undefined);
  for (const key of given) {
    const [before, after = before] = [settings.prices[key], wanted[key]];
    if (after !== before) draft.change(`${PRICED[key].buys}: ${gp(before)} → ${gp(after)}`);
    settings.prices = { ...settings.prices, [key]: after };
  }
  if (given.length > 0) requireRising(settings.prices);
}
