import type { Piscina } from "piscina";
import { Refusal } from "../domain/refusal.ts";
import { type Asker, FairQueue } from "./fair-queue.ts";
import type { Task, TaskResult } from "./task.ts";

interface Limits {
  readonly threads: number;
  readonly seconds: number;
  readonly megabytes: number;
  /** Starting a thread takes longer than most jobs. One that play waits on is worth its memory between them. */
  readonly keepsOne?: boolean;
}

/** Threads for one sort of slow work. They start with its first job, and stop when idle. */
export class Pool {
  readonly #limits: Limits;
  readonly #queue: FairQueue;
  #threads: Promise<Piscina> | undefined;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#queue = new FairQueue(limits.threads);
  }

  /** Gives a function that runs a file's task here. Import only the task's type, so that the main thread never loads it. */
  job<T extends Task<never, unknown>>(file: URL) {
    type Result = Extract<Awaited<ReturnType<T>>, { value: unknown }>["value"];
    return async (asker: Asker, input: Parameters<T>[0]): Promise<Result> => {
      const result = await this.#queue.run(asker, () => this.#run(file, input));
      if ("refusal" in result) throw new Refusal(result.refusal);
      return result.value as Result;
    };
  }

  async #run(file: URL, input: unknown): Promise<TaskResult<unknown>> {
    const { seconds } = this.#limits;
    this.#threads ??= this.#start();
    const threads = await this.#threads;
    const signal = AbortSignal.timeout(seconds * 1000);
    return threads.run(input, { filename: file.href, signal }).catch((error: NodeJS.ErrnoException) => {
      if (signal.aborted)
        throw new Refusal(`That took over ${seconds} seconds, the most I give one job, so I stopped.`);
      if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new Refusal("That needs more memory than I give one job, so I stopped.");
    });
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    return new Piscina({
      minThreads: this.#limits.keepsOne ? 1 : 0,
      maxThreads: this.#limits.threads,
      idleTimeout: 60_000,
      niceIncrement: 10,
      // A thread that waits on atomics never turns its event loop, and so never frees a chart's pixels.
      atomics: "disabled",
      resourceLimits: { maxOldGenerationSizeMb: this.#limits.megabytes, maxYoungGenerationSizeMb: 8 },
    });
  }
}

/** Threads cannot load TypeScript, so they run the built task wherever this file is run from. */
export const builtTask = (name: string): URL => new URL(`../../dist/workers/${name}.js`, import.meta.url);

/** Each sort of work has its own threads, so that none waits behind another. */
export const POOLS = {
  uploads: new Pool({ threads: 2, seconds: 30, megabytes: 256 }),
  /** An export is read whole, so one at a time keeps the bot within its memory. */
  restores: new Pool({ threads: 1, seconds: 30, megabytes: 256 }),
  downloads: new Pool({ threads: 2, seconds: 60, megabytes: 256 }),
  odds: new Pool({ threads: 2, seconds: 30, megabytes: 128, keepsOne: true }),
  charts: new Pool({ threads: 1, seconds: 10, megabytes: 128, keepsOne: true }),
};
