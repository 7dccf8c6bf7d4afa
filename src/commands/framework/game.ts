import type { JournalEntry } from "../../db/journal.ts";
import type { Skills, WantedSkill } from "../../domain/campaign/skills.ts";
import type { Check } from "../../domain/campaign/soundness.ts";
import type { Draft } from "../../domain/engine/draft.ts";
import type { Character, GameId } from "../../domain/rows/campaign.ts";
import type { GameHelp } from "../../views/help.ts";
import type { InboxSource } from "../../views/inbox.ts";
import type { Text } from "../../views/markup.ts";
import type { Frame, Live, View } from "../../views/message.ts";
import type { Overview } from "../../views/overview.ts";
import type { Rulebook } from "../../views/rules.ts";
import type { Wait } from "../../views/waits.ts";
import type { Action, Command, Handler } from "./command.ts";
import type { Context } from "./context.ts";
import type { Drawn, Shown } from "./reply.ts";

/** How one kind of procedure is shown. */
export interface ProcedureKind {
  readonly frame?: Frame;
  /** What a nudge or the overview calls it, if its title reads badly in a sentence. */
  nameOf?(draft: Draft, id: string): string;
  /** What takes the place of its own message once it has ended. */
  showWhenEnded?(ctx: Context): Shown;
  /** Why its buttons no longer work, if something other than an answer has ended it. */
  whyCutShort?(draft: Draft, id: string): string | undefined;
}

/** What has a deadline. Another id, or another length, starts the clock afresh. */
export interface Timed {
  readonly id: string;
  readonly hours: number;
  /** To begin a sentence: `Week 3`. */
  readonly what: string;
  /** What the reminder shows. */
  readonly on: Live;
}

/** The reminder, the time given back and the posting are the same for every game. */
export interface Deadline {
  running(draft: Draft): Timed | undefined;
  /** What it does, unasked, as the time runs out, and what it then posts. */
  expire(ctx: Context): Shown | undefined;
}

/** Draws one kind of live thing for the whole table: the context has no caller. Gives nothing once it is gone. */
export type Draw = (ctx: Context, id: string, page: number) => Drawn | undefined;

/** The skills that a game keeps for each character, which `/character import` fills from a file. */
export interface GameSkills {
  wanted(draft: Draft): WantedSkill[];
  /** Those that a character has, by name, each as it is shown: `+2`. */
  shown(draft: Draft, character: Character): Record<string, string>;
  /** A skill that is left out stays as it is, and one that the game does not want is passed over. */
  set(draft: Draft, character: Character, skills: Skills, by: { byGm: boolean }): void;
}

/** All that the rest of the bot needs from a game. No part is optional, so none can be forgotten. */
export interface Game {
  /** Stored in the journal, and the name of its folder in every layer. */
  readonly id: GameId;
  readonly name: string;
  readonly colour: number;
  readonly commands: readonly Command[];
  /** What it adds to `/character` and `/campaign`. */
  readonly subcommands: Readonly<Partial<Record<"character" | "campaign", Readonly<Record<string, Action>>>>>;
  /** The controls that belong to none of its commands, such as those in the inbox. */
  readonly handlers: readonly Handler[];
  /** Every kind of procedure that it begins. */
  readonly procedures: Readonly<Record<string, ProcedureKind>>;
  /** Every kind of live thing that it shows, besides its procedures. */
  readonly live: Readonly<Record<string, Draw>>;
  readonly inbox: InboxSource;
  readonly rules: Rulebook;
  readonly help: GameHelp;
  readonly deadline: Deadline | null;
  readonly skills: GameSkills | null;
  /** All that play keeps true of its rows, beyond their schemas. An export that fails one of these is not restored. */
  readonly soundness: readonly Check[];
  /** The lines that it repeats word for word in every turn, which the chronicle leaves out. */
  readonly stockLines: readonly string[];
  /** Whom it waits on, besides the questions of its procedures. Pings, nudges, reminders and the overview all read this. */
  waits(view: View): Wait[];
  overview(view: View): Overview;
  /** The year that it has brought the campaign to. Zero if it counts none, or has not begun. */
  year(draft: Draft): number;
  /** Its sections of a character's sheet, by heading. */
  characterSheet(draft: Draft, character: Character): Record<string, Text[]>;
  /** Refuses, or sees to it that nothing waits on a character who is retiring. */
  beforeRetiring(draft: Draft, character: Character): void;
  /** What the table is shown after an undo, if the game has something better than the bare news. */
  afterUndo(ctx: Context, undone: JournalEntry): Shown | undefined;
}
