import type { Draft } from "../../domain/engine/draft.ts";
import { LIMITS } from "../../domain/limits.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { TIERS, type Turn } from "../../domain/rows/winter-turn.ts";
import { PERSON_KINDS } from "../../domain/winter-turn/by-hand.ts";
import { gainedIn } from "../../domain/winter-turn/newcomers.ts";
import { standingOf } from "../../domain/winter-turn/people.ts";
import { capitalised } from "../../domain/words.ts";
import { control, number, word } from "../control.ts";
import type { Button, Form, View } from "../message.ts";
import { inGroups } from "../pages.ts";

/** Each of these names a turn. */
export const askGold = control("fix-gold", word);
export const sendGold = control("fixed-gold", word);
export const askPerson = control("fix-person", word);
export const sendPerson = control("fixed-person", word);
export const askAsset = control("fix-asset", word);
export const sendAsset = control("fixed-asset", word);
export const askNames = control("fix-names", word, number);
export const sendNames = control("fixed-names", word);

/** A form has five fields, and each of these takes a name and a description. */
const NAMED_IN_A_FORM = 2;

/** For a turn's opening, before anything is rolled or paid. */
export const correctionButtons = (procedureId: string): Button[] => [
  { id: askGold(procedureId), label: "Correct gold" },
  { id: askPerson(procedureId), label: "Add a person" },
  { id: askAsset(procedureId), label: "Add an asset" },
];

/** For what a turn has brought. There is no button until it has brought something. */
export const renameButtons = ({ draft }: View, procedureId: string): Button[] =>
  inGroups(gainedIn(draft, draft.need("turns", procedureId)), NAMED_IN_A_FORM).map(([first, ...others], group) => ({
    id: askNames(procedureId, group),
    label: `Rename or describe ${first?.name}${others.length > 0 ? ` and ${others.length} more` : ""}`,
  }));

export const goldForm = (turn: Turn, { gold }: Character): Form => ({
  id: sendGold(turn.id),
  title: "Correct gold",
  fields: [
    { key: "gold", label: "Gold", hint: "The total on your own sheet, or a change such as +3 pp", value: `${gold}` },
  ],
});

const NAME_FIELD = { key: "name", label: "Name", maxLength: LIMITS.nameLength };

const DESCRIPTION_FIELD = {
  key: "description",
  label: "Description",
  maxLength: LIMITS.noteLength,
  long: true,
  optional: true,
};

export const descriptionKey = (id: string): string => `${id}-description`;

export const personForm = (turn: Turn): Form => ({
  id: sendPerson(turn.id),
  title: "Add a person",
  fields: [
    NAME_FIELD,
    {
      key: "kind",
      label: "Bond",
      choices: PERSON_KINDS.map((value) => ({ value, label: capitalised(value.replace("-", " ")) })),
    },
    {
      key: "dependent",
      label: "Dependent",
      hint: "Do they rely on you to keep them through the winter?",
      choices: [
        { value: "no", label: "No", picked: true },
        { value: "yes", label: "Yes" },
      ],
    },
    DESCRIPTION_FIELD,
  ],
});

export const assetForm = (turn: Turn): Form => ({
  id: sendAsset(turn.id),
  title: "Add an asset",
  fields: [
    NAME_FIELD,
    { key: "tier", label: "Tier", choices: TIERS.map((value) => ({ value, label: capitalised(value) })) },
    DESCRIPTION_FIELD,
  ],
});

export function namesForm(draft: Draft, turn: Turn, group: number): Form | undefined {
  const fields = inGroups(gainedIn(draft, turn), NAMED_IN_A_FORM)[group]?.flatMap((each) => [
    {
      ...NAME_FIELD,
      key: each.id,
      label: capitalised("tier" in each ? `${each.tier} asset` : standingOf(each)),
      value: each.name,
    },
    { ...DESCRIPTION_FIELD, key: descriptionKey(each.id), label: `Describe ${each.name}`, value: each.description },
  ]);
  return fields && { id: sendNames(turn.id), title: "Rename or describe", fields };
}
