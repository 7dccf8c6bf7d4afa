import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { Refusal } from "../domain/refusal.ts";
import type { TaskResult } from "./task.ts";

type PiscinaOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

const QUEUE = 32;
const IDLE_MS = 60_000;

/** Each task under the name of its file. Only their types are imported: the main thread loads none of them. */
interface Tasks {
  chronicle: typeof import("./chronicle.ts").default;
  export: typeof import("./export.ts").default;
  "read-characters": typeof import("./read-characters.ts").default;
  "read-export": typeof import("./read-export.ts").default;
  "read-table": typeof import("./read-table.ts").default;
  "village-chart": typeof import("./village-chart.ts").default;
  "village-forecast": typeof import("./village-forecast.ts").default;
  "village-odds": typeof import("./village-odds.ts").default;
}

type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Result<Name extends keyof Tasks> = Extract<Awaited<ReturnType<Tasks[Name]>>, { value: unknown }>["value"];

/** Gives a pool whose threads start with its first job, and stop when idle. */
function poolOf(limits: Pick<PiscinaOptions, "maxThreads" | "resourceLimits">): () => Promise<Piscina> {
  let pool: Promise<Piscina> | undefined;
  // A thread that waits on atomics never turns its event loop, and so never frees a chart's pixels.
  const shared = {
    minThreads: 0,
    maxQueue: QUEUE,
    idleTimeout: IDLE_MS,
    niceIncrement: 10,
    atomics: "disabled",
  } as const;
  return () => {
    pool ??= import("piscina").then(({ Piscina }) => new Piscina({ ...shared, ...limits }));
    return pool;
  };
}

/** Two threads at least, so that an export never holds up a forecast. */
const longJobs = poolOf({ maxThreads: Math.min(4, Math.max(2, availableParallelism() - 1)) });

/** Charts are quick but leave megabytes behind, so they keep to one thread whose small nursery is swept often. */
const charts = poolOf({ maxThreads: 1, resourceLimits: { maxYoungGenerationSizeMb: 8 } });

export async function offThread<Name extends keyof Tasks>(name: Name, input: Input<Name>): Promise<Result<Name>> {
  const threads = await (name === "village-chart" ? charts : longJobs)();
  if (threads.queueSize >= QUEUE) throw new Refusal("The bot is busy with other slow work. Try again in a minute.");
  // Threads cannot load TypeScript, so they run the built task wherever this file is run from.
  const filename = new URL(`../../dist/workers/${name}.js`, import.meta.url).href;
  const outcome: TaskResult<Result<Name>> = await threads.run(input, { filename });
  if ("refusal" in outcome) throw new Refusal(outcome.refusal);
  return outcome.value;
}
