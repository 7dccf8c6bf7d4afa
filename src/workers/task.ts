import { Refusal } from "../domain/refusal.ts";

/** A refusal loses its class on the way between threads, so a task hands it back as a value. */
export type TaskResult<T> = { readonly value: T } | { readonly refusal: string };

export type Task<In, Out> = (input: In) => Promise<TaskResult<Out>>;

/** Wraps the function that a task's file exports as its default. */
export const task =
  <In, Out>(work: (input: In) => Out | Promise<Out>): Task<In, Out> =>
  async (input) => {
    try {
      return { value: await work(input) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  };
