import { gainFrom } from "../rules.ts";
import type { Setup } from "./position.ts";

export const CHECK_DIE = 20;

/** What each character adds to each metric in an average week. */
export function averageGains({ party, rules }: Setup): number[][] {
  return party.map((totals) =>
    totals.map((total) => {
      let sum = 0;
      for (let face = 1; face <= CHECK_DIE; face++) sum += gainFrom(face + total + rules.bonus, party.length);
      return sum / CHECK_DIE;
    }),
  );
}
