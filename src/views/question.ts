import { preview } from "../domain/engine/procedure.ts";
import type { Option, Question, Who } from "../domain/engine/question.ts";
import type { Procedure } from "../domain/rows/procedure.ts";
import { control, number, word } from "./control.ts";
import { bold, md, small, type Text } from "./markup.ts";
import type { Button, Form, Select, View } from "./message.ts";
import { inGroups, turnTo } from "./pages.ts";
import { MAX } from "./payload.ts";
import { controlsHeight, SCREEN_HEIGHT, textHeight } from "./phone.ts";

/** Each of these names a procedure, its token and the question's key. */
export const pressOption = control("press", word, word, word, word);
export const pickOption = control("pick", word, word, word);
export const openEntry = control("type", word, word, word);
export const submitEntry = control("typed", word, word, word);
export const turnOptions = control("options", word, number);

const PREVIEWED_CHANGES = 4;
/** What a question may take of the screen. The rest is for the controls that a game puts under its own. */
const MOST_HEIGHT = SCREEN_HEIGHT - 120;

export const whoIs = (view: View, who: Who): string =>
  who === "gm" ? "the GM" : who === "anyone" ? "anyone" : view.nameOf(who.memberId);

/** What an option would do, or why it is barred. It gives the words with at most so many of its changes spelt out. */
function about(view: View, procedure: Procedure, question: Question, option: Option): (most: number) => string {
  const { id, barred, detail } = option;
  const changes = question.preview && !barred ? preview(view.draft, procedure, question, id) : [];
  return (most) => {
    const more = changes.length - most;
    const shown = more > 1 ? [...changes.slice(0, most), `${more} more changes`] : changes;
    return barred ?? [...(detail ? [detail] : []), ...shown].join(" · ");
  };
}

/** An open question: its words, with what each option would do or why it is barred, and its controls. */
export function questionParts(view: View, procedure: Procedure, question: Question, page: number) {
  const rows = questionRows(view, procedure, question, page);
  const explained = question.options
    .filter(({ listed }) => !listed)
    .map((option) => ({ option, meaning: about(view, procedure, question, option) }));
  const linesWith = (changes: number): Text[] => [
    bold(question.prompt),
    ...explained.flatMap(({ option: { barred, label }, meaning }) => {
      const detail = meaning(changes);
      return detail ? small(md`${barred ? "🚫 " : ""}${bold(label)}: ${detail}`) : [];
    }),
  ];
  let changes = PREVIEWED_CHANGES;
  while (changes > 1 && textHeight(linesWith(changes)) + controlsHeight(rows) > MOST_HEIGHT) changes -= 1;
  return { lines: linesWith(changes), rows };
}

function questionRows(view: View, procedure: Procedure, question: Question, page: number): (Button[] | Select)[] {
  const address = [procedure.id, procedure.token, question.key] as const;
  const buttons: Button[] = [];
  if (question.entry) {
    const tone = question.options.some((option) => option.tone === "primary" || option.listed) ? undefined : "primary";
    buttons.push({ id: openEntry(...address), label: question.entry.button, tone });
  }
  for (const { id, label, stake, tone, barred } of question.options.filter((each) => !each.listed)) {
    buttons.push({
      id: pressOption(...address, id),
      label: stake ? `${label} · ${stake}` : label,
      tone: barred ? undefined : tone,
      disabled: Boolean(barred),
    });
  }

  const listed = question.options.filter((option) => option.listed && !option.barred);
  const list = turnTo(inGroups(listed, MAX.choices), page, (next) => turnOptions(procedure.id, next));
  const select: Select = {
    id: pickOption(...address),
    placeholder: [question.listLabel ?? "Pick one", list.footer].filter(Boolean).join(" · "),
    choices: list.shown.map((each) => ({
      value: each.id,
      label: each.label,
      detail: about(view, procedure, question, each)(PREVIEWED_CHANGES),
    })),
  };
  const listRows = listed.length > 0 ? [select, list.buttons] : [];
  // A list beside a form holds the likely answers. Beside buttons alone it holds the rarer ones.
  return question.entry ? [...listRows, buttons] : [buttons, ...listRows];
}

export const entryForm = (procedure: Procedure, key: string, entry: NonNullable<Question["entry"]>): Form => ({
  id: submitEntry(procedure.id, procedure.token, key),
  title: entry.button,
  fields: [{ key: "answer", label: entry.label, hint: entry.hint }],
});
