import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import type { Person } from "../../domain/rows/winter-turn.ts";
import {
  dropBond,
  hasHistory,
  PROMISES,
  STATUSES,
  type Status,
  setPromise,
  setStatus,
} from "../../domain/winter-turn/amending.ts";
import {
  BOND_KINDS,
  BOND_NAMED,
  enterPerson,
  giveBond,
  PERSON_KINDS,
  rename,
} from "../../domain/winter-turn/by-hand.ts";
import { isTroubled, peopleOf, removePerson, setDependent, standingOf } from "../../domain/winter-turn/people.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, type Command } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { lookup } from "../framework/lookup.ts";
import { choice, flag, required, text } from "../framework/options.ts";
import {
  descriptionOption,
  edited,
  newDescriptionOption,
  ownerOption,
  ownersInView,
  redescribe,
  requireGmMidTurn,
} from "./editing.ts";

const STATUS_LABELS: Record<Status, string> = {
  threatened: "threatened (a second threat breaks it)",
  sound: "repaired (GM only)",
  broken: "broken, for good",
  "put-out": "put out on the street",
  dead: "dead",
  alive: "alive again, with no bond (GM only)",
};

const personOption = lookup<Person>("Who to change", {
  noun: "person",
  whenNone: "Add someone with /bond add, or say whose they are in the character option.",
  among: (ctx) => ownersInView(ctx).flatMap((owner) => peopleOf(ctx.draft, owner)),
  label: (person, { draft }) =>
    `${person.name} (${draft.need("characters", person.characterId).name}: ${standingOf(person)})`,
});

/** A player may take back their own slip of the pen, but not what the dice have done or are about to do. */
function requireRightToErase(ctx: Context, character: Character, person: Person): void {
  requireGmMidTurn(ctx, character, "strike out a person or a bond");
  if (hasHistory(ctx.draft, person))
    ctx.requireGm(`strike out ${person.name} or their bonds, now that play has touched them`);
}

function explain({ draft }: Context, person: Person, cause: string): void {
  if (!isTroubled(person)) {
    throw new Refusal(`Nothing has befallen ${person.name}, so there is no cause to record. Give a status with it.`);
  }
  if (cause !== person.cause) draft.change(`Noted of ${person.name}: ${cause}`);
  person.cause = cause;
}

const add = action({
  description: "Add a spouse, child, true love, confidant or dependent to a character's life",
  options: {
    name: required(text("Their name")),
    kind: required(choice("The bond (none, for someone who is only a dependent)", PERSON_KINDS)),
    character: characterOption(),
    dependent: flag("Whether the character pays for their keep each winter"),
    description: descriptionOption,
  },
  run(ctx, { character, ...newcomer }) {
    ctx.actFor(character);
    enterPerson(ctx.draft, character, newcomer);
    return edited(ctx, character);
  },
});

const edit = action({
  description: "Rename or describe someone, change their bond, or record what befell them",
  options: {
    person: required(personOption),
    character: ownerOption,
    name: text("A new name"),
    description: newDescriptionOption,
    status: choice("What befalls them, with all that follows from it", STATUSES, (status) => STATUS_LABELS[status]),
    only: choice("The one bond to threaten, repair or break (all of them, if left out)", BOND_KINDS),
    cause: text("Why, for the sheet", LIMITS.remarkLength),
    "add-bond": choice("A bond that they take on", BOND_KINDS),
    "drop-bond": choice("A bond entered by mistake. Dropping it is not a break", BOND_KINDS),
    dependent: flag("Whether the character pays for their keep. To turn them out, use the status option"),
    prospect: flag("Whether they wait to become a confidant or spouse with the next asset"),
    ward: flag("Whether they insist on joining spring's first adventure"),
    remove: flag("Strike them from the sheet, if they were entered by mistake"),
  },
  run(ctx, { person, name, status, only, cause, dependent, ...given }) {
    const { draft } = ctx;
    const character = draft.need("characters", person.characterId);
    ctx.actFor(character);
    if (given.remove || given["drop-bond"]) requireRightToErase(ctx, character, person);
    if (given.remove) {
      removePerson(draft, person);
      return edited(ctx, character);
    }
    if (status === "sound") ctx.requireGm("mend a bond by hand");
    if (status === "alive") ctx.requireGm("bring someone back to life");
    if (dependent === false && person.dependent) requireGmMidTurn(ctx, character, "end a dependency");

    if (name) rename(draft, person, name);
    redescribe(ctx, person, given.description);
    if (status === "alive") setStatus(draft, person, status);
    if (given["drop-bond"]) dropBond(draft, person, BOND_NAMED[given["drop-bond"]]);
    if (given["add-bond"]) giveBond(draft, person, BOND_NAMED[given["add-bond"]]);
    if (dependent !== undefined) setDependent(draft, person, dependent);
    for (const kind of PROMISES) if (given[kind] !== undefined) setPromise(draft, person, kind, given[kind]);
    if (status && status !== "alive") setStatus(draft, person, status, only && BOND_NAMED[only]);
    if (cause && status !== "sound" && status !== "alive") explain(ctx, person, cause);
    return edited(ctx, character);
  },
});

export const bond: Command = {
  name: "bond",
  description: "The people in a character's life",
  subcommands: { add, edit },
};
