import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { RosterEntry } from "../rows/steading.ts";
import { type Label, relabel } from "./labels.ts";
import { steadingSheet } from "./steading.ts";

/** The steading's two lists of what a winter can take. */
export type Roster = "residents" | "resources";

export const ROSTER_NOUNS = { residents: "resident", resources: "resource" } as const;

/** Those still with the steading. */
export const onRoster = (draft: Draft, roster: Roster): RosterEntry[] => draft.all(roster, { lostIn: null });

function requireRoom(draft: Draft, roster: Roster): void {
  if (draft.hasRoom(roster, LIMITS[roster], { lostIn: null })) return;
  throw new Refusal(
    `A steading lists at most ${LIMITS[roster]} ${roster}. The GM can remove one with /steading ${ROSTER_NOUNS[roster]}.`,
  );
}

export function enrol(draft: Draft, roster: Roster, name: string, note: string | null = null): RosterEntry {
  requireRoom(draft, roster);
  requireUnlisted(draft, roster, name);
  draft.change(`${name} is listed among the steading's ${roster}`);
  return draft.add(roster, { name, note, lostIn: null });
}

export function lose(draft: Draft, roster: Roster, entry: RosterEntry): void {
  entry.lostIn = steadingSheet(draft).year;
  draft.change(roster === "residents" ? `${entry.name} dies, and no one fills their place` : `${entry.name} is lost`);
}

/** Loses the one of that name, whether or not it had been written down. */
export function loseByName(draft: Draft, roster: Roster, name: string): void {
  lose(
    draft,
    roster,
    draft.named(roster, name, { lostIn: null }) ?? draft.add(roster, { name, note: null, lostIn: null }),
  );
}

export function restore(draft: Draft, roster: Roster, entry: RosterEntry): void {
  requireRoom(draft, roster);
  requireUnlisted(draft, roster, entry.name, entry);
  entry.lostIn = null;
  draft.change(`${entry.name} is back among the steading's ${roster}`);
}

function requireUnlisted(draft: Draft, roster: Roster, name: string, except?: RosterEntry): void {
  const namesake = draft.named(roster, name, { lostIn: null });
  if (namesake && namesake !== except) {
    throw new Refusal(`The steading already has a ${ROSTER_NOUNS[roster]} called ${namesake.name}. Pick another name.`);
  }
}

export function amend(draft: Draft, roster: Roster, entry: RosterEntry, to: Partial<Label>): void {
  if (to.name) requireUnlisted(draft, roster, to.name, entry);
  relabel(draft, entry, to);
}

/** Takes an entry off the sheet altogether, as if it had never been there. */
export function strikeOff(draft: Draft, roster: Roster, entry: RosterEntry): void {
  for (const friendship of draft.all("friendships", { residentId: entry.id })) draft.remove("friendships", friendship);
  draft.remove(roster, entry);
  draft.change(`${entry.name} is taken off the sheet`);
}
