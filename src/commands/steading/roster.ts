import type { Draft } from "../../domain/engine/draft.ts";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { RosterEntry } from "../../domain/rows/steading.ts";
import { lose } from "../../domain/steading/losing.ts";
import { entriesIn, labelIn, PASTE_LENGTH } from "../../domain/steading/pasted.ts";
import {
  amend,
  enrol,
  enrolAll,
  listedAs,
  moveHouse,
  onRoster,
  ROSTER_KINDS,
  ROSTERS,
  type Roster,
  restore,
  strikeOff,
} from "../../domain/steading/roster.ts";
import { oneLine } from "../../domain/typed.ts";
import { clip } from "../../views/payload.ts";
import { openNamesForm, submitNamesForm } from "../../views/steading/controls.ts";
import { namesForm } from "../../views/steading/forms.ts";
import { steadingNews } from "../../views/steading/stats.ts";
import { type Action, action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { noSuch } from "../framework/lookup.ts";
import { type CommandOption, flag, required } from "../framework/options.ts";
import { post, type Shown } from "../framework/reply.ts";
import { EDITING } from "./edit.ts";
import { nameAmong, noteOption, renameOption } from "./names.ts";

interface Edits {
  readonly note?: string | null;
  readonly rename?: string;
  readonly lost?: boolean;
  readonly remove?: boolean;
  readonly move?: boolean;
}

const isOpenToPlayers = (roster: Roster): boolean => ROSTERS[roster].movesTo !== undefined;

/** One name is taken as it was typed. In a list, each may carry its own note. */
function add(draft: Draft, roster: Roster, typed: string, note: string | null): void {
  const entries = entriesIn(typed);
  if (entries.length < 2) enrol(draft, roster, oneLine("The name", typed), note);
  else
    enrolAll(
      draft,
      roster,
      entries.map(labelIn).map((label) => ({ ...label, note: label.note ?? note })),
    );
}

function change(draft: Draft, roster: Roster, entry: RosterEntry, { note, rename, lost, move }: Edits): void {
  amend(draft, roster, entry, { name: rename, note });
  if (lost && entry.lostIn === null) lose(draft, roster, entry);
  if (lost === false && entry.lostIn !== null) restore(draft, roster, entry);
  const { movesTo } = ROSTERS[roster];
  if (!move || !movesTo) return;
  if (entry.lostIn !== null) throw new Refusal(`${entry.name} is among the lost, and cannot move.`);
  moveHouse(draft, roster, movesTo, entry);
}

function announce(ctx: Context, unchanged: string): Shown {
  if (ctx.draft.changes().length === 0) throw new Refusal(unchanged);
  return post(steadingNews(ctx.view.draft));
}

function rosterAction(roster: Roster): Action {
  const { noun, plural, movesTo } = ROSTERS[roster];
  const moving = movesTo && { move: flag(`Move them to the ${movesTo}`) };
  return action({
    description: movesTo
      ? `Add ${plural}, one or a list. The GM can also change or remove one`
      : `Add, change or remove the steading's ${plural}`,
    gmOnly: isOpenToPlayers(roster) ? undefined : EDITING,
    options: {
      name: required(
        nameAmong(
          `A new ${noun}, several with commas between, or one from the list`,
          ({ draft }) => draft.all(roster),
          PASTE_LENGTH,
        ),
      ),
      note: noteOption(),
      rename: renameOption,
      lost: flag("True lists them as dead or lost, and False brings them back"),
      remove: flag("Strike an entry made by mistake, leaving no record"),
      ...(moving as { move: CommandOption<boolean | undefined> }),
    },
    run(ctx, { name, ...edits }) {
      const { draft } = ctx;
      const isEdit = edits.remove || edits.rename || edits.move || edits.lost !== undefined;
      // A bare name that only the lost have borne is a newcomer's.
      const entry = listedAs(draft, roster, name) ?? (isEdit ? draft.named(roster, name) : undefined);
      if (isEdit || (entry && edits.note !== undefined)) ctx.requireGm(`change or remove one of the ${plural}`);
      if (entry && edits.remove) strikeOff(draft, roster, entry);
      else if (entry) change(draft, roster, entry, edits);
      else if (isEdit) throw noSuch(noun, clip(name, LIMITS.nameLength), onRoster(draft, roster));
      else add(draft, roster, name, edits.note ?? null);
      const already = entry ? `${entry.name} is on the sheet like that already.` : "They are all on the sheet already.";
      return announce(ctx, `${already} The GM can use note, rename, lost or remove to change an entry.`);
    },
  });
}

export const rosterCommands = Object.fromEntries(
  ROSTER_KINDS.map((roster) => [ROSTERS[roster].noun, rosterAction(roster)]),
);

export const rosterHandlers: Handler[] = [
  on(openNamesForm, (ctx) => ({
    form: namesForm(ROSTER_KINDS.filter((roster) => isOpenToPlayers(roster) || ctx.isGm)),
  })),

  on(submitNamesForm, (ctx) => {
    for (const roster of ROSTER_KINDS.filter((each) => ctx.typed(each))) {
      if (!isOpenToPlayers(roster)) ctx.requireGm(EDITING);
      enrolAll(ctx.draft, roster, entriesIn(ctx.typed(roster)).map(labelIn));
    }
    return announce(ctx, "There was no new name in that. Type one in any of the boxes.");
  }),
];
