import type { Draft } from "../src/domain/engine/draft.ts";
import { LIMITS } from "../src/domain/limits.ts";
import type { Character } from "../src/domain/rows/campaign.ts";
import { makePlan } from "../src/domain/steading/plans.ts";
import { enrol, onRoster, ROSTER_KINDS } from "../src/domain/steading/roster.ts";
import { addThreat, looming } from "../src/domain/steading/threats.ts";
import { addAsset, assetsOf } from "../src/domain/winter-turn/assets.ts";
import { makeBond } from "../src/domain/winter-turn/bonds.ts";
import { addDebt, leaveToGm, obligationsOf } from "../src/domain/winter-turn/obligations.ts";
import { addPerson, peopleOf } from "../src/domain/winter-turn/people.ts";

/** Adds to a list until it holds `limit`, each under as long a name as it may have. */
function fill(held: readonly unknown[], limit: number, add: (name: string, place: number) => unknown): void {
  for (let place = held.length; place < limit; place++) add(`${place} `.padEnd(LIMITS.nameLength, "long name"), place);
}

const NOTE = "".padEnd(LIMITS.noteLength, "The feud goes on. ").trim();

export function fillCharacter(draft: Draft, hero: Character): void {
  fill(peopleOf(draft, hero), LIMITS.peoplePerCharacter, (name) =>
    makeBond(draft, addPerson(draft, hero, name), "parental"),
  );
  fill(assetsOf(draft, hero), LIMITS.assetsPerCharacter, (name) => addAsset(draft, hero, name, "modest"));
  fill(obligationsOf(draft, hero), LIMITS.openObligationsPerCharacter, (name, place) =>
    place % 2 ? addDebt(draft, hero, place, name) : leaveToGm(draft, hero, NOTE),
  );
}

export function fillSteading(draft: Draft): void {
  for (const roster of ROSTER_KINDS) {
    fill(onRoster(draft, roster), LIMITS[roster], (name) => enrol(draft, roster, name));
  }
  fill(looming(draft), LIMITS.threats, (name) => addThreat(draft, name, NOTE));
  const steps = Array.from({ length: LIMITS.stepsInPlan }, (_, step) => `Step ${step}`).join("\n");
  fill([], LIMITS.plans, (name) => makePlan(draft, name, steps));
}
