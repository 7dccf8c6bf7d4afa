import { Refusal } from "../../domain/refusal.ts";
import {
  amend,
  enrol,
  lose,
  onRoster,
  ROSTER_NOUNS,
  type Roster,
  restore,
  strikeOff,
} from "../../domain/steading/roster.ts";
import { steadingNews } from "../../views/steading/stats.ts";
import { action } from "../framework/command.ts";
import { noSuch } from "../framework/lookup.ts";
import { flag, required } from "../framework/options.ts";
import { post } from "../framework/reply.ts";
import { EDITING } from "./edit.ts";
import { nameAmong, noteOption, renameOption } from "./names.ts";

export function rosterAction(roster: Roster) {
  const noun = ROSTER_NOUNS[roster];
  return action({
    description: `Add, change or remove one of the steading's ${roster}`,
    gmOnly: EDITING,
    options: {
      name: required(nameAmong(`A new ${noun}, or one from the list`, ({ draft }) => draft.all(roster))),
      note: noteOption,
      rename: renameOption,
      lost: flag("True lists them as dead or lost, and False brings them back"),
      remove: flag("Strike an entry made by mistake, leaving no record"),
    },
    run({ draft }, { name, note, rename, lost, remove }) {
      const present = draft.named(roster, name, { lostIn: null });
      // A bare name that only the lost have borne is a newcomer's.
      const edits = remove || rename || lost !== undefined;
      const entry = present ?? (edits ? draft.named(roster, name) : undefined);
      if (!entry) {
        if (edits && lost !== false) throw noSuch(noun, name, onRoster(draft, roster));
        enrol(draft, roster, rename ?? name, note);
      } else if (remove) strikeOff(draft, roster, entry);
      else {
        amend(draft, roster, entry, { name: rename, note });
        if (lost && present) lose(draft, roster, entry);
        if (lost === false && !present) restore(draft, roster, entry);
      }
      if (draft.changes().length === 0) {
        throw new Refusal(
          `${entry?.name} is on the sheet like that already. Use note, rename, lost or remove to change it.`,
        );
      }
      return post(steadingNews(draft));
    },
  });
}
