import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { RosterEntry } from "../rows/steading.ts";
import { listed } from "../words.ts";
import { type Label, relabel } from "./labels.ts";

interface RosterRule {
  /** Also the name of its subcommand. */
  readonly noun: string;
  readonly plural: string;
  /** What is told of one that is lost. */
  loss(name: string): string;
  /** Set for the lists of people, which players may add to: the list that someone can move to. */
  readonly movesTo?: "residents" | "neighbours";
}

/** The steading's lists of names. A winter can take only from its residents and resources. */
export type Roster = "residents" | "neighbours" | "resources" | "fortifications" | "steadingAssets";

/** It has no verb, since a name may be plural. */
const lostThing = (name: string): string => `Lost: ${name}`;

export const ROSTERS: Record<Roster, RosterRule> = {
  residents: {
    noun: "resident",
    plural: "residents",
    loss: (name) => `${name} dies, and no one fills their place`,
    movesTo: "neighbours",
  },
  neighbours: {
    noun: "neighbour",
    plural: "neighbours",
    loss: (name) => `${name} is dead or gone`,
    movesTo: "residents",
  },
  resources: { noun: "resource", plural: "resources", loss: lostThing },
  fortifications: { noun: "fortification", plural: "fortifications", loss: lostThing },
  steadingAssets: { noun: "asset", plural: "assets", loss: lostThing },
};
export const ROSTER_KINDS = Object.keys(ROSTERS) as Roster[];

/** Those still with the steading. */
export const onRoster = (draft: Draft, roster: Roster): RosterEntry[] => draft.all(roster, { lostIn: null });

export const listedAs = (draft: Draft, roster: Roster, name: string): RosterEntry | undefined =>
  draft.named(roster, name, { lostIn: null });

const hasRoom = (draft: Draft, roster: Roster): boolean => draft.hasRoom(roster, LIMITS[roster], { lostIn: null });

function requireRoom(draft: Draft, roster: Roster): void {
  if (hasRoom(draft, roster)) return;
  const { noun, plural } = ROSTERS[roster];
  throw new Refusal(
    `A steading lists at most ${LIMITS[roster]} ${plural}. The GM can remove one with /steading ${noun}.`,
  );
}

/** Refuses a neighbour's name where only a resident will do. */
export function requireNoNeighbour(draft: Draft, name: string): void {
  const neighbour = !listedAs(draft, "residents", name) && listedAs(draft, "neighbours", name);
  if (neighbour) throw new Refusal(`${neighbour.name} is a neighbour, and lives elsewhere. Name a resident.`);
}

/** As many names as fit in about `room` letters, and a count of the rest. */
function someOf(names: readonly string[], room: number): string {
  const shown = names.filter((_, place) => place === 0 || names.slice(0, place + 1).join().length <= room);
  return listed(shown.length < names.length ? [...shown, `${names.length - shown.length} more`] : shown);
}

const tellListed = (draft: Draft, roster: Roster, names: readonly string[]): void =>
  draft.change(
    `${someOf(names, 200)} ${names.length > 1 ? "are" : "is"} listed among the steading's ${ROSTERS[roster].plural}`,
  );

export function enrol(draft: Draft, roster: Roster, name: string, note: string | null = null): RosterEntry {
  requireRoom(draft, roster);
  requireUnlisted(draft, roster, name);
  tellListed(draft, roster, [name]);
  return draft.add(roster, { name, note, lostIn: null });
}

/** Lists many at once, passing over any that are there already. */
export function enrolAll(draft: Draft, roster: Roster, labels: readonly Label[]): void {
  const [added, known]: [string[], string[]] = [[], []];
  for (const label of labels) {
    if (listedAs(draft, roster, label.name)) known.push(label.name);
    else {
      requireRoom(draft, roster);
      added.push(draft.add(roster, { ...label, lostIn: null }).name);
    }
  }
  if (added.length > 0) tellListed(draft, roster, added);
  if (known.length > 0) draft.aside(`Already listed: ${someOf(known, 60)}.`);
}

/** For what a rule lists, which a full list must not stop. */
export function enrolIfRoom(draft: Draft, roster: Roster, name: string): void {
  if (listedAs(draft, roster, name)) return;
  if (hasRoom(draft, roster)) enrol(draft, roster, name);
  else draft.aside(`The list of ${ROSTERS[roster].plural} is full, so this is left off it: ${name}.`);
}

export function restore(draft: Draft, roster: Roster, entry: RosterEntry): void {
  requireRoom(draft, roster);
  requireUnlisted(draft, roster, entry.name, entry);
  entry.lostIn = null;
  draft.change(`${entry.name} is back among the steading's ${ROSTERS[roster].plural}`);
}

function requireUnlisted(draft: Draft, roster: Roster, name: string, except?: RosterEntry): void {
  const namesake = listedAs(draft, roster, name);
  if (namesake && namesake !== except) {
    throw new Refusal(
      `The steading already has ${roster === "steadingAssets" ? "an" : "a"} ${ROSTERS[roster].noun} called ${namesake.name}. Pick another name.`,
    );
  }
}

export function amend(draft: Draft, roster: Roster, entry: RosterEntry, to: Partial<Label>): void {
  if (to.name) requireUnlisted(draft, roster, to.name, entry);
  relabel(draft, entry, to);
}

function unlist(draft: Draft, roster: Roster, entry: RosterEntry): void {
  const friendships = roster === "residents" ? draft.all("friendships", { residentId: entry.id }) : [];
  for (const friendship of friendships) draft.remove("friendships", friendship);
  if (friendships.length > 0) draft.aside(`The sheet no longer lists who grew closer to ${entry.name}.`);
  draft.remove(roster, entry);
}

/** Takes an entry off the sheet altogether, as if it had never been there. */
export function strikeOff(draft: Draft, roster: Roster, entry: RosterEntry): void {
  draft.change(`${entry.name} is taken off the sheet`);
  unlist(draft, roster, entry);
}

/** Makes a resident a neighbour, or a neighbour a resident. */
export function moveHouse(draft: Draft, from: Roster, to: Roster, entry: RosterEntry): void {
  enrol(draft, to, entry.name, entry.note);
  unlist(draft, from, entry);
}
