import { Refusal } from "../refusal.ts";
import type { Answer, Fact, Procedure, Step, Tape } from "../rows/procedure.ts";
import { Draft } from "./draft.ts";
import { objectionTo, type Question, type Standing } from "./question.ts";
import { type Ending, type Mode, Scene, Suspension } from "./scene.ts";

export type { Standing };

type Args = Record<string, Fact>;
type Play = (scene: Scene, ...args: never) => void;

const BLANK_TAPE: Tape = { rolls: {}, facts: {}, answers: {} };
const scenes = new Map<string, Play>();

/** Makes a step of one scene, for a queue. */
export interface SceneMaker<A extends [] | [Args] = []> {
  (...args: A): Step;
  readonly scene: string;
}

/**
 * Names a scene. The name, the arguments and the keys that the scene uses are all stored with half-played procedures,
 * so changing any of them needs a migration.
 */
export function defineScene<A extends [] | [Args]>(
  name: string,
  play: (scene: Scene, ...args: A) => void,
): SceneMaker<A> {
  if (scenes.has(name)) throw new Error(`Two scenes are named ${name}`);
  scenes.set(name, play);
  return Object.assign((...[args]: A): Step => ({ scene: name, args: args ?? {} }), { scene: name });
}

/** Takes these scenes out of a procedure's queue, unless they are already running. */
export function callOff(procedure: Procedure, ...unwanted: { readonly scene: string }[]): void {
  const isWanted = (step: Step) => unwanted.every(({ scene }) => scene !== step.scene);
  procedure.queue = procedure.queue.filter((step, place) => place === 0 || isWanted(step));
}

export const sceneNames = (): string[] => [...scenes.keys()].sort();

function run(draft: Draft, procedure: Procedure, step: Step, tape: Tape, mode: Mode) {
  const play = scenes.get(step.scene);
  if (!play) throw new Error(`No scene is named ${step.scene}`);
  const scene = new Scene(draft, procedure, tape, mode);
  try {
    play(scene, ...([step.args] as never));
    return { scene, suspension: undefined };
  } catch (thrown) {
    if (thrown instanceof Suspension) return { scene, suspension: thrown };
    throw thrown;
  }
}

type Opening = Pick<Procedure, "game" | "kind" | "title"> &
  Partial<Pick<Procedure, "id" | "subjectId" | "characterId" | "memberId">>;

/** Opens a procedure and plays it as far as its first question. */
export function begin(draft: Draft, opening: Opening, queue: readonly Step[], mode: Mode = "play"): Procedure {
  const unset = { subjectId: null, characterId: null, memberId: null, token: "" };
  const procedure = draft.add("procedures", { ...unset, ...opening, open: true, queue, tape: BLANK_TAPE, log: [] });
  advance(draft, procedure, mode);
  return procedure;
}

/** Plays scenes, applying each whole, until one stops at a question or none is left. Gives where that leaves it. */
export function advance(draft: Draft, procedure: Procedure, mode: Mode = "play"): Standing | undefined {
  procedure.token = draft.newId();
  for (let step = procedure.queue[0]; step; step = procedure.queue[0]) {
    const { scene, suspension } = run(draft, procedure, step, procedure.tape, mode);
    draft.rolled.push(...scene.rolled);
    if (suspension) {
      procedure.tape = scene.tape;
      return suspension.question && { story: scene.story, question: suspension.question };
    }
    draft.apply(scene.changes());
    draft.story.push(...scene.story);
    procedure.log = [...procedure.log, ...scene.story];
    procedure.queue = [...scene.queued, ...procedure.queue.slice(1)];
    procedure.tape = BLANK_TAPE;
  }
  procedure.open = false;
  return undefined;
}

/** Drops what a procedure still had to play, and plays `queue` in its place. With none, it simply ends. */
export function divert(draft: Draft, procedure: Procedure, queue: readonly Step[] = [], mode: Mode = "play"): void {
  Object.assign(procedure, { queue, tape: BLANK_TAPE, open: true });
  advance(draft, procedure, mode);
}

const CARRY_ON = "#on";

/** Looks at a procedure without moving it. Undefined once it has ended. */
export function look(draft: Draft, procedure: Procedure): Standing | undefined {
  const [step] = procedure.queue;
  if (!step) return undefined;
  const { scene, suspension } = run(draft, procedure, step, procedure.tape, "look");
  if (suspension?.question) return { story: scene.story, question: suspension.question };
  const options = [{ id: "on", label: "Carry on", tone: "primary" } as const];
  const prompt = "Things have changed since this was asked, and there is nothing left to choose here.";
  return { story: [], question: { key: CARRY_ON, prompt, who: scene.player, options } };
}

interface Cutting {
  /** Tells why it ends, and settles whatever belongs to no one scene. */
  first(): void;
  /** For the running scene, if it has no ending of its own. */
  readonly otherwise?: Ending;
}

/**
 * Ends a procedure where it stands, as its scenes have said with `ifCutShort`. Those that have yet to start are looked
 * at as far as their first die or question, to hear them too.
 */
export function cutShort(draft: Draft, procedure: Procedure, { first, otherwise }: Cutting): void {
  const [running, ...waiting] = procedure.queue;
  if (!running) return;
  const { scene, suspension } = run(draft, procedure, running, procedure.tape, "look");
  const left = suspension?.question && { story: scene.story, question: suspension.question };
  const endings = waiting.flatMap((step) => run(draft, procedure, step, BLANK_TAPE, "ending").scene.ending ?? []);

  const from = draft.story.length;
  first();
  (scene.ending ?? otherwise)?.(draft, left);
  for (const ending of endings) ending(draft, undefined);

  // The running scene is dropped, so none of its changes came about.
  const halfTold = left?.story.filter(({ kind }) => kind !== "change") ?? [];
  procedure.log = [...procedure.log, ...halfTold, ...draft.story.slice(from)];
  divert(draft, procedure);
}

const withAnswer = (tape: Tape, { key }: Question, given: Answer): Tape =>
  key === CARRY_ON ? tape : { ...tape, answers: { ...tape.answers, [key]: given } };

/** Answers the question that `look` gave, and plays on. */
export function answer(draft: Draft, procedure: Procedure, question: Question, given: Answer): Standing | undefined {
  const objection = objectionTo(question, given);
  if (objection) throw new Refusal(objection);
  procedure.tape = withAnswer(procedure.tape, question, given);
  const last = procedure.log.at(-1);
  if (last) procedure.log = procedure.log.with(-1, { ...last, seen: true });
  return advance(draft, procedure);
}

/** The changes that an option would bring about before the next die or question, by the rules that play uses. */
export function preview(draft: Draft, procedure: Procedure, question: Question, option: string): string[] {
  const trial = new Draft(draft, draft.world);
  let steps = procedure.queue.slice(0, 1);
  let tape = withAnswer(procedure.tape, question, { option });
  for (let step = steps[0]; step; step = steps[0]) {
    const { scene, suspension } = run(trial, procedure, step, tape, "look");
    trial.story.push(...scene.story.slice(tape === BLANK_TAPE ? 0 : scene.answeredAt.get(question.key)));
    if (suspension) break;
    trial.apply(scene.changes());
    steps = [...scene.queued, ...steps.slice(1)];
    tape = BLANK_TAPE;
  }
  return trial.story.filter(({ kind }) => kind === "change").map(({ text }) => text);
}
