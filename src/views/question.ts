import { preview } from "../domain/engine/procedure.ts";
import type { Option, Question, Who } from "../domain/engine/question.ts";
import type { Procedure } from "../domain/rows/procedure.ts";
import { control, number, word } from "./control.ts";
import { bold, md, small, type Text } from "./markup.ts";
import type { Button, Form, Select, View } from "./message.ts";
import { inGroups, turnTo } from "./pages.ts";
import { MAX } from "./payload.ts";

/** Each of these names a procedure, its token and the question's key. */
export const pressOption = control("press", word, word, word, word);
export const pickOption = control("pick", word, word, word);
export const openEntry = control("type", word, word, word);
export const submitEntry = control("typed", word, word, word);
export const turnOptions = control("options", word, number);

const PREVIEWED_CHANGES = 4;

export const whoIs = (view: View, who: Who): string =>
  who === "gm" ? "the GM" : who === "anyone" ? "anyone" : view.nameOf(who.memberId);

function about(view: View, procedure: Procedure, question: Question, option: Option): string {
  if (option.barred) return option.barred;
  const changes = question.preview ? preview(view.draft, procedure, question, option.id) : [];
  const more = changes.length - PREVIEWED_CHANGES;
  const shown = more > 1 ? [...changes.slice(0, PREVIEWED_CHANGES), `${more} more changes`] : changes;
  return [...(option.detail ? [option.detail] : []), ...shown].join(" · ");
}

/** An open question: its words, with what each option would do or why it is barred, and its controls. */
export function questionParts(view: View, procedure: Procedure, question: Question, page: number) {
  const address = [procedure.id, procedure.token, question.key] as const;
  const lines: Text[] = [bold(question.prompt)];
  const buttons: Button[] = [];
  if (question.entry) {
    const tone = question.options.some((option) => option.tone === "primary" || option.listed) ? undefined : "primary";
    buttons.push({ id: openEntry(...address), label: question.entry.button, tone });
  }
  for (const option of question.options.filter((each) => !each.listed)) {
    const { id, label, stake, tone, barred } = option;
    const detail = about(view, procedure, question, option);
    if (detail) lines.push(small(md`${barred ? "🚫 " : ""}${bold(label)}: ${detail}`));
    const face = stake ? `${label} · ${stake}` : label;
    buttons.push({
      id: pressOption(...address, id),
      label: face,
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
      detail: about(view, procedure, question, each),
    })),
  };
  const listRows = listed.length > 0 ? [select, list.buttons] : [];
  // A list beside a form holds the likely answers. Beside buttons alone it holds the rarer ones.
  return { lines, rows: question.entry ? [...listRows, buttons] : [buttons, ...listRows] };
}

export const entryForm = (procedure: Procedure, key: string, entry: NonNullable<Question["entry"]>): Form => ({
  id: submitEntry(procedure.id, procedure.token, key),
  title: entry.button,
  fields: [{ key: "answer", label: entry.label, hint: entry.hint }],
});
