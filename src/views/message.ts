import type { Draft } from "../domain/engine/draft.ts";
import type { Question } from "../domain/engine/question.ts";
import type { GameId } from "../domain/rows/campaign.ts";
import type { Procedure } from "../domain/rows/procedure.ts";
import type { Text } from "./markup.ts";

/** How a game's deadline stands. */
export interface TimeLeft {
  /** What has the deadline, to begin a sentence: `Week 3`. */
  readonly what: string;
  /** The live thing that it is shown on. */
  readonly on: Live;
  readonly dueAt: number;
  readonly reminded: boolean;
  /** It has run out, and what it timed is still going on. */
  readonly passed: boolean;
  /** Why it has stopped, if it has. */
  readonly paused: string | null;
  /** How many deadlines in a row have passed with no move. */
  readonly quiet: number;
}

/** What a view may read. */
export interface View {
  readonly draft: Draft;
  readonly now: number;
  /** A member's name on the server, as plain text. */
  nameOf(memberId: string): string;
  nameOfGame(id: GameId): string;
  frameOf(procedure: Procedure): Frame | undefined;
  clockOf(game: GameId): TimeLeft | undefined;
}

/**
 * What a game puts around a procedure's story and question: its fields, lines under the story, rows under the
 * question's own. There is no question once the procedure has ended.
 */
export type Frame = (view: View, procedure: Procedure, question: Question | undefined) => Partial<Message>;

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly tone?: "primary" | "danger";
  readonly disabled?: boolean;
}

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly detail?: string;
  readonly picked?: boolean;
}

export interface Select {
  readonly id: string;
  readonly placeholder: string;
  readonly choices: readonly Choice[];
  /** One of each unless given. */
  readonly min?: number;
  readonly max?: number;
}

export interface Field {
  readonly name: string;
  readonly value: Text;
  readonly inline?: boolean;
}

export interface Attachment {
  readonly name: string;
  readonly data: Uint8Array;
  /** Makes it the embed's picture. */
  readonly altText?: string;
}

/** Something with one message in the channel, which is kept true: a turn, a season, a board or a pinned sheet. */
export interface Live {
  /** Stored with the message, and the name under which a game declares how to draw it. */
  readonly kind: string;
  readonly id: string;
  readonly page?: number;
}

/** A message as a view describes it. `payload.ts` fits it to Discord. */
export interface Message {
  readonly game: GameId;
  readonly title: string;
  /** One entry a line. */
  readonly body?: readonly Text[];
  readonly fields?: readonly Field[];
  readonly footer?: string;
  /** Each group of buttons starts a new row. */
  readonly rows?: readonly (readonly Button[] | Select)[];
  readonly file?: Attachment;
  /** Shown in public, it becomes this thing's one message. */
  readonly live?: Live;
  /** The thing is history: its message is left as it is from now on, unless an undo brings it back. */
  readonly final?: boolean;
}

/** A few words above a message, or in place of one. Only the users in `ping` are pinged. */
export interface Notice {
  readonly text: Text;
  readonly ping?: readonly string[];
  /** Under any that the message has. */
  readonly buttons?: readonly Button[] | undefined;
}

interface Labelled {
  readonly key: string;
  readonly label: string;
  readonly hint?: string;
  readonly optional?: boolean;
}

export type FormField =
  | (Labelled & { readonly value?: string; readonly maxLength?: number; readonly long?: boolean })
  | (Labelled & { readonly choices: readonly Choice[]; readonly max?: number });

export interface Form {
  readonly id: string;
  readonly title: string;
  /** Five at most. */
  readonly fields: readonly FormField[];
}
