import type { Answer, Fact, Procedure, Step, Tape } from "../rows/procedure.ts";
import { Draft } from "./draft.ts";
import { type Option, objectionTo, type Question, type Standing, type TypedInput, type Who } from "./question.ts";
import { facesEntry } from "./real-dice.ts";
import { chanceOf, diceOf, formula, type Notation, type Roll, totalOf, working } from "./roll.ts";

/** Thrown to stop a scene at an open question or, when only looking, at a die that is still to roll. */
export class Suspension {
  readonly question: Question | undefined;

  constructor(question?: Question) {
    this.question = question;
  }
}

/**
 * - `play` rolls dice and answers what has one legal answer.
 * - `unattended` does too, and waits for nobody's real dice.
 * - `look` does neither, so that showing a procedure never moves it on.
 * - `ending` is `look`, but stops as soon as the scene has said what happens if it is cut short.
 */
export type Mode = "play" | "unattended" | "look" | "ending";

/**
 * What becomes of a scene that is never finished. The scene's own draft is dropped, so it works on the one that it is
 * given. `left` is where the scene stood, unless it had yet to start.
 */
export type Ending = (draft: Draft, left: Standing | undefined) => void;

interface Asking<Id extends string> extends Omit<Question<Id>, "key" | "who" | "entry"> {
  readonly who?: Who;
  /** Ask even when only one option is legal. */
  readonly always?: boolean;
}

interface Rolling {
  /** Whose roll it is, if not the procedure's player's. Nobody rolls the bot's own dice by hand. */
  readonly by?: Who | "bot";
  /** Totals that are thrown again before anyone sees them. `first` is what the first throw came to. */
  readonly veiled?: (total: number, first: number) => boolean;
}

/**
 * One run of one scene, on a draft of its own. Each press runs the scene again from the top: what is on the tape
 * returns at once, and the first open question suspends the run and drops the draft.
 */
export class Scene extends Draft {
  readonly tape: Tape;
  readonly queued: Step[] = [];
  /** How much of the story had been told when each question was answered. */
  readonly answeredAt = new Map<string, number>();
  ending: Ending | undefined;
  readonly #procedureId: string;
  readonly #mode: Mode;
  readonly #used = new Set<string>();
  #ids = 0;

  constructor(parent: Draft, procedure: Procedure, tape: Tape, mode: Mode) {
    super(parent, parent.world);
    this.#procedureId = procedure.id;
    this.#mode = mode;
    this.tape = { rolls: { ...tape.rolls }, facts: { ...tape.facts }, answers: { ...tape.answers } };
  }

  get procedure(): Procedure {
    return this.need("procedures", this.#procedureId);
  }

  /** Whom questions and rolls go to unless they say otherwise. */
  get player(): Who {
    const { characterId, memberId } = this.procedure;
    const id = characterId ? this.need("characters", characterId).playerId : memberId;
    return id ? { memberId: id } : "gm";
  }

  /** Queues scenes to run when this one has finished, in order and ahead of those already waiting. */
  next(...steps: Step[]): void {
    this.queued.push(...steps);
  }

  /** Says what is to happen if the procedure is cut short from here on, in place of anything said before. */
  ifCutShort(ending: Ending): void {
    this.ending = ending;
    if (this.#mode === "ending") throw new Suspension();
  }

  /** Works something out once and keeps it, so that editing a sheet in mid-scene dodges nothing. */
  fix<T extends Fact>(key: string, workOut: () => T): T {
    this.#use(key);
    if (!Object.hasOwn(this.tape.facts, key)) this.tape.facts[key] = workOut();
    return this.tape.facts[key] as T;
  }

  override newId(): string {
    return this.fix(`#${++this.#ids}`, () => this.world.newId());
  }

  /** Rolls, tells the working and gives the total. Its modifiers are kept as they stood when it was first reached. */
  roll(key: string, wanted: Roll | Notation, { by, veiled }: Rolling = {}): number {
    this.#use(key);
    const taped = this.tape.rolls[key];
    const roll = taped?.roll ?? (typeof wanted === "string" ? { dice: wanted } : wanted);
    let { faces, byHand } = taped ?? {};
    if (!faces) {
      this.tape.rolls[key] = { roll };
      const entered = this.#realDice(key, roll, by ?? this.player, veiled !== undefined);
      const throwAll = () => diceOf(roll).map((sides) => this.#throw(sides));
      faces = entered ?? throwAll();
      const first = totalOf(roll, faces);
      const isVeiled = (total: number) => veiled?.(total, first) ?? false;
      while (isVeiled(totalOf(roll, faces)) && chanceOf(roll, isVeiled) < 0.999) faces = throwAll();
      // Faces that a veil has replaced keep the mark, or its absence would give the veil away.
      byHand = entered !== undefined;
      this.tape.rolls[key] = byHand ? { roll, faces, byHand } : { roll, faces };
      delete this.tape.answers[key];
    }
    const text = working(roll, faces) + (byHand ? " (entered by hand)" : "");
    if (!taped?.faces) this.rolled.push(text);
    this.story.push({ kind: "roll", text });
    return totalOf(roll, faces);
  }

  /**
   * Draws one of `eligible` by dice. The draw stands, whatever else changes, for as long as `standing` finds it; only
   * then is it drawn again. A die that falls on one who is `spared` is thrown again, unseen.
   */
  draw<T extends { id: string }>(
    key: string,
    eligible: readonly T[],
    standing: (id: string) => T | undefined,
    spared: (one: T) => boolean = () => false,
  ) {
    this.#use(key);
    const taped = this.tape.facts[key];
    const kept = typeof taped === "string" ? standing(taped) : undefined;
    if (kept && !spared(kept)) return kept;
    if (eligible.every(spared)) return undefined;
    let face: number;
    do face = eligible.length > 1 ? this.#throw(eligible.length) : 1;
    while (spared(eligible[face - 1] as T));
    if (eligible.length > 1) this.rolled.push(working({ dice: `1d${eligible.length}` }, [face]));
    const drawn = eligible[face - 1];
    if (drawn) this.tape.facts[key] = drawn.id;
    return drawn;
  }

  ask<const Id extends string>(key: string, asking: Asking<Id>): Id {
    return (this.#ask(key, asking) as { option: Id }).option;
  }

  /** Asks for a number or a name. */
  askTyped<T>(key: string, asking: { prompt: string; who?: Who; entry: TypedInput<T> }): T {
    return asking.entry.read((this.#ask(key, { ...asking, options: [] }) as { typed: string }).typed);
  }

  /** Offers options and a form side by side, as in "pick one or name a new one". */
  askEither<const Id extends string, T>(key: string, asking: Asking<Id> & { entry: TypedInput<T> }): Id | { typed: T } {
    const answer = this.#ask(key, asking);
    return "option" in answer ? (answer.option as Id) : { typed: asking.entry.read(answer.typed) };
  }

  /** The member who answered a question, for one that anyone could. */
  answeredBy(key: string): string | null {
    return this.tape.answers[key]?.by ?? null;
  }

  get #isLooking(): boolean {
    return this.#mode === "look" || this.#mode === "ending";
  }

  #ask(key: string, { always, ...asking }: Asking<string> & { entry?: TypedInput }): Answer {
    this.#use(key);
    if (this.changes().length > 0) throw new Error(`A scene asked "${key}" after changing the campaign`);
    const question = { ...asking, key, who: asking.who ?? this.player };
    const [only, another] = question.options.filter((option) => !option.barred);
    if (!only && !question.entry) throw new Error(`"${key}" has no legal answer`);
    const unseen = !Object.hasOwn(this.tape.answers, key) && !this.#isLooking;
    if (unseen && only && !another && !always && !question.entry) this.tape.answers[key] = { option: only.id };
    return this.#answer(question);
  }

  #answer(question: Question): Answer {
    const { answers } = this.tape;
    const answer = answers[question.key];
    if (answer && !objectionTo(question, answer)) {
      this.answeredAt.set(question.key, this.story.length);
      return answer;
    }
    // Answers given after this one may not suit whatever it now becomes.
    for (const key in answers) if (!this.#used.has(key)) answers[key] = null;
    answers[question.key] = null;
    throw new Suspension({ ...question, who: this.#ableToAnswer(question.who) });
  }

  #ableToAnswer(who: Who): Who {
    return typeof who === "object" && this.world.isErased(who.memberId) ? "gm" : who;
  }

  #realDice(key: string, roll: Roll, who: Who | "bot", personal: boolean): number[] | undefined {
    if (who === "bot" || this.#mode === "unattended") return undefined;
    const wantsOwn = typeof who === "object" && this.settings.realDice && this.world.preferences(who.memberId).realDice;
    if (!wantsOwn && !Object.hasOwn(this.tape.answers, key)) return undefined;
    const entry = { ...facesEntry(roll), personal };
    const options: Option[] = [{ id: "bot", label: "Roll for me" }];
    const prompt = `${roll.label ? `${roll.label}: roll` : "Roll"} ${formula(roll)}.`;
    // Filed alike whoever rolls, or a face that was entered and then veiled would show.
    const answer = this.#answer({ key, prompt, who, options, entry, filedAs: "a roll" });
    return "typed" in answer ? entry.read(answer.typed) : undefined;
  }

  #throw(sides: number): number {
    if (this.#isLooking) throw new Suspension();
    return this.world.dice(sides);
  }

  #use(key: string): void {
    if (this.#used.has(key)) throw new Error(`A scene used the key "${key}" twice`);
    this.#used.add(key);
  }
}
