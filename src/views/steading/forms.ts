import type { Draft } from "../../domain/engine/draft.ts";
import { LIMITS } from "../../domain/limits.ts";
import type { Project } from "../../domain/rows/steading.ts";
import { PASTE_LENGTH } from "../../domain/steading/pasted.ts";
import { onRoster, ROSTERS, type Roster } from "../../domain/steading/roster.ts";
import { looming } from "../../domain/steading/threats.ts";
import { capitalised } from "../../domain/words.ts";
import type { Choice, Form, FormField } from "../message.ts";
import { inGroups } from "../pages.ts";
import { MAX } from "../payload.ts";
import {
  type CueVerb,
  submitCueForm,
  submitFriend,
  submitNamesForm,
  submitPlanForm,
  submitThreatForm,
} from "./controls.ts";

/** A form has five fields, so a long list can take four of them and leave one over. */
export const LIST_KEYS = ["list-1", "list-2", "list-3", "list-4"] as const;

function listFields(label: string, choices: readonly Choice[], optional: boolean): FormField[] {
  const groups = inGroups(choices, MAX.choices);
  return LIST_KEYS.flatMap((key, index) => {
    const group = groups[index];
    if (!group) return [];
    const part = groups.length > 1 ? ` (list ${index + 1} of ${groups.length})` : "";
    return { key, label: label + part, choices: group, optional: optional || groups.length > 1 };
  });
}

export function friendForm(draft: Draft, winterId: string): Form {
  const residents = onRoster(draft, "residents");
  const choices = residents.map(({ id, name, note }) => ({ value: id, label: name, detail: note ?? undefined }));
  const optional = choices.length > 0;
  return {
    id: submitFriend(winterId),
    title: "Who do you grow closer to?",
    fields: [
      ...listFields("A resident", choices, true),
      { key: "name", label: optional ? "Or someone new" : "Their name", maxLength: LIMITS.nameLength, optional },
    ],
  };
}

const NEW_THREAT: FormField[] = [
  { key: "name", label: "Name", hint: "Hidden until you reveal it", maxLength: LIMITS.nameLength },
  {
    key: "note",
    label: "Note",
    hint: "Revealed along with it",
    maxLength: LIMITS.threatNoteLength,
    long: true,
    optional: true,
  },
];

export const CUE_VERB_LABELS: Record<CueVerb, string> = {
  add: "New threat",
  worsen: "Worsen a threat",
  resolve: "Resolve a threat",
};

export function cueForm(draft: Draft, cueId: string, verb: CueVerb): Form {
  const choices = looming(draft).map(({ id, name, severity, revealed }) => ({
    value: id,
    label: name,
    detail: `Severity ${severity}, ${revealed ? "known to the players" : "hidden"}`,
  }));
  const fields = verb === "add" ? NEW_THREAT : listFields("Threat", choices, false);
  return { id: submitCueForm(cueId, verb), title: CUE_VERB_LABELS[verb], fields };
}

export const threatForm = (): Form => ({ id: submitThreatForm(), title: CUE_VERB_LABELS.add, fields: NEW_THREAT });

const NAME_HINTS: Partial<Record<Roster, string>> = {
  residents: "One a line or with commas between. A note follows a colon, as in Cerys: midwife",
  neighbours: "Those who live elsewhere, as in Tegan: Marshedge",
};

export const namesForm = (rosters: readonly Roster[]): Form => ({
  id: submitNamesForm(),
  title: "Add to the sheet",
  fields: rosters.map((key) => ({
    key,
    label: capitalised(ROSTERS[key].plural),
    hint: NAME_HINTS[key],
    maxLength: PASTE_LENGTH,
    long: true,
    optional: true,
  })),
});

export const planForm = (plan: Project | undefined): Form => ({
  id: submitPlanForm(plan?.id ?? ""),
  title: "Make a Plan",
  fields: [
    ...(plan ? [] : [{ key: "name", label: "What it is for", maxLength: LIMITS.nameLength }]),
    {
      key: "steps",
      label: "What it will take",
      hint: "One step a line. One that says Pull Together is rolled, and costs any Surplus that it names",
      value: plan?.steps.map(({ text }) => text).join("\n"),
      maxLength: PASTE_LENGTH,
      long: true,
    },
  ],
});
