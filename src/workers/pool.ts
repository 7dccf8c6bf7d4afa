import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { Refusal } from "../domain/refusal.ts";

const QUEUE = 32;
const IDLE_MS = 60_000;

/** A refusal loses its class on the way between threads, so a task hands it back as a value. */
export type Outcome<T> = { readonly value: T } | { readonly refusal: string };

/** Wraps the function that a task's file exports as its default. */
export const task =
  <In, Out>(work: (input: In) => Out | Promise<Out>) =>
  async (input: In): Promise<Outcome<Out>> => {
    try {
      return { value: await work(input) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  };

type Task = { default: (input: never) => Promise<Outcome<unknown>> };
type Result<T extends Task> = Extract<Awaited<ReturnType<T["default"]>>, { value: unknown }>["value"];

let pool: Promise<Piscina> | undefined;

/** Threads start with the first slow job and stop when idle. Two at least, so an export never holds up a forecast. */
async function startPool(): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const maxThreads = Math.min(4, Math.max(2, availableParallelism() - 1));
  return new Piscina({ minThreads: 0, maxThreads, maxQueue: QUEUE, idleTimeout: IDLE_MS, niceIncrement: 10 });
}

/** Runs a task of this folder off the main thread: `offThread<typeof import("./forecast.ts")>("forecast", input)`. */
export async function offThread<T extends Task>(name: string, input: Parameters<T["default"]>[0]): Promise<Result<T>> {
  pool ??= startPool();
  const threads = await pool;
  if (threads.queueSize >= QUEUE) throw new Refusal("The bot is busy with other slow work. Try again in a minute.");
  // Threads cannot load TypeScript, so they run the built task wherever this file is run from.
  const filename = new URL(`../../dist/workers/${name}.js`, import.meta.url).href;
  const outcome: Outcome<Result<T>> = await threads.run(input, { filename });
  if ("refusal" in outcome) throw new Refusal(outcome.refusal);
  return outcome.value;
}
