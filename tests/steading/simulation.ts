import { Draft } from "../../src/domain/engine/draft.ts";
import { answer, look } from "../../src/domain/engine/procedure.ts";
import { DEFAULT_PREFERENCES } from "../../src/domain/rows/campaign.ts";
import { SEASONS } from "../../src/domain/rows/steading.ts";
import { steadingSheet } from "../../src/domain/steading/steading.ts";
import { turnSeason } from "../../src/domain/steading/turning.ts";
import { unfinishedSeason } from "../../src/domain/steading/under-way.ts";

/** In order of liking: pay all that can be paid, and take only the gains and losses that move no stat. */
const LIKED = [/^(on|bot|roll)$/, /^pay|^\d+of/, /^(trade|news|resource|lacking|diminished)$/];

function quietAnswer({ options, entry }) {
  const legal = options.filter(({ barred }) => !barred);
  const liked = LIKED.map((pattern) => legal.find(({ id }) => pattern.test(id))).find(Boolean);
  return liked || !entry ? { option: (liked ?? legal[0]).id } : { typed: "Something" };
}

/** Plays on from wherever the steading stands to the end of the next winter to eat, on a draft that is thrown away. */
export function endsShort(start: Draft, dice): boolean {
  const draft = new Draft(start, { ...start.world, dice, preferences: () => DEFAULT_PREFERENCES });
  const sinceEating = () => {
    const ate = draft.story.findIndex(({ text }) => text.includes(" consumes: "));
    return ate < 0 ? undefined : draft.story.slice(ate).map(({ text }) => text);
  };
  for (;;) {
    const procedure = unfinishedSeason(draft);
    const { season, turned, owed, surplus } = steadingSheet(draft);
    const told = sinceEating();
    // A season that was waiting follows at once, and what it eats is no part of this winter.
    const nextSeason = told?.findIndex((text) => /^\w+ comes$/.test(text)) ?? -1;
    if (nextSeason >= 0) return told.slice(0, nextSeason).includes("Shortage");
    if (told?.includes("Shortage")) return true;
    if (told?.some((text) => text.startsWith("Fortunes resets"))) return owed > surplus;
    if (procedure) {
      const { question } = look(draft, procedure);
      answer(draft, procedure, question, quietAnswer(question));
    } else {
      const next = season === "winter" && !turned && !owed ? season : SEASONS[(SEASONS.indexOf(season) + 1) % 4];
      turnSeason(draft, { season: next, rollerId: null, edge: null, modifier: 0 });
    }
  }
}

/** How many of so many simulated winters fall short, against the number that `chance` expects, and its variance. */
export function simulate(draft: Draft, dice, winters: number, chance: number) {
  const short = Array.from({ length: winters }, () => endsShort(draft, dice)).filter(Boolean).length;
  return { excess: short - winters * chance, variance: winters * chance * (1 - chance) };
}
