import { look } from "../domain/engine/procedure.ts";
import type { Who } from "../domain/engine/question.ts";
import { control, word } from "./control.ts";
import type { InboxSource, Reader } from "./inbox.ts";

export const showProcedure = control("show", word);

export const waitsOn = (who: Who, { memberId, isGm }: Reader): boolean =>
  who === "anyone" || (who === "gm" ? isGm : who.memberId === memberId);

/** Every game's open questions that are the reader's to answer. */
export const openChoices: InboxSource = ({ draft }, reader) =>
  draft.all("procedures", { open: true }).flatMap((procedure) => {
    const question = look(draft, procedure)?.question;
    if (!question || !waitsOn(question.who, reader)) return [];
    const { id, title } = procedure;
    const buttons = [{ id: showProcedure(id), label: "Go to the choice" }];
    return { id, rank: "play" as const, show: () => ({ title, about: title, lines: [question.prompt], buttons }) };
  });
