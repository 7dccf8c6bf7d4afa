import { Refusal } from "../refusal.ts";
import type { Answer, Line } from "../rows/procedure.ts";

/** Whom a question is for. A GM may answer any question. */
export type Who = { readonly memberId: string } | "gm" | "anyone";

export interface Option<Id extends string = string> {
  readonly id: Id;
  /** What it does and what it costs: `Pay 75 gp`. */
  readonly label: string;
  /** A figure to weigh it by, shown after the label on its button alone. */
  readonly stake?: string;
  /** More than the label has room for, such as its odds. */
  readonly detail?: string;
  /** Primary is the usual next step. Danger kills or breaks. */
  readonly tone?: "primary" | "danger";
  /** Why it cannot be picked now. */
  readonly barred?: string;
  /** Shown in a drop-down list and not as a button. */
  readonly listed?: boolean;
  /** Who may pick it, if not whoever the question is for. */
  readonly who?: Who;
}

/** A way to answer by typing into a form. */
export interface TypedInput<T = unknown> {
  /** The button that opens the form. */
  readonly button: string;
  readonly label: string;
  readonly hint?: string;
  /** Nobody may fill it in on another's behalf, since what becomes of the answer could give away a secret. */
  readonly personal?: boolean;
  /** Throws a refusal that says what is wrong with the text. */
  read(typed: string): T;
}

export interface Question<Id extends string = string> {
  readonly key: string;
  readonly prompt: string;
  readonly who: Who;
  readonly options: readonly Option<Id>[];
  readonly entry?: TypedInput;
  /** What the drop-down list says before anything is picked. */
  readonly listLabel?: string;
  /** What the journal calls its answer, if not the button that was pressed. */
  readonly filedAs?: string;
  /** Show beside each button what it would change. */
  readonly preview?: boolean;
}

/** Where an open procedure stands: what its running scene has told so far, and what it asks. */
export interface Standing {
  readonly story: readonly Line[];
  readonly question: Question;
}

export function objectionTo(question: Question, answer: Answer): string | undefined {
  if ("option" in answer) {
    const option = question.options.find(({ id }) => id === answer.option);
    return option ? option.barred : "That choice is no longer on offer.";
  }
  if (!question.entry) return "That question takes no typed answer.";
  try {
    question.entry.read(answer.typed);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
