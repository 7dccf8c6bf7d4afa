import { join, resolve } from "node:path";
import envPaths from "env-paths";
import * as z from "zod";
import type { Share } from "./db/shards.ts";
import { SetupError } from "./setup-error.ts";

const NO_TOKEN = "is not set. Put your bot's token in .env (see .env.example), or try `npm run demo` without one.";

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;

const count = z
  .string()
  .regex(/^[1-9]\d{0,8}$/, "must be a whole number above 0.")
  .transform(Number);

const environment = z.object({
  DISCORD_TOKEN: z
    .string(NO_TOKEN)
    .transform((token) => token.replace(/^Bot\s+/i, ""))
    .refine((token) => /^[!-~]+$/.test(token), "holds a space or a character that no token has. Paste it again."),
  DATABASE_PATH: z
    .string()
    .transform((path) => resolve(path))
    .default(join(envPaths("overwinter", { suffix: "" }).data, "overwinter.db")),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}.`).default("info"),
  ACTIONS_PER_MINUTE: count.default(120),
  DISCORD_API_URL: z.url({ protocol: /^https?$/, error: "must be an http or https address." }).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*$/, "must be numbers and commas, such as 0,1.")
    .transform((list) => [...new Set(list.split(",").map(Number))].sort((one, other) => one - other))
    .optional(),
  SHARD_COUNT: count.refine((shards) => shards <= 4096, "must be at most 4096.").optional(),
});

export type Variables = Readonly<Record<string, string | undefined>>;
export type Config = ReturnType<typeof readConfig>;

/** A blank setting counts as one not given. */
function read<T>(schema: z.ZodType<T>, variables: Variables): T {
  const given = Object.entries(variables).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (error) throw new SetupError(error.issues.map(({ path, message }) => `${path.join(".")} ${message}`).join(" "));
  return data;
}

/** For the commands that need no token. */
export const databasePathIn = (variables: Variables): string =>
  read(environment.pick({ DATABASE_PATH: true }), variables).DATABASE_PATH;

/** Nothing means as many shards as Discord recommends, all in this process. */
export function shareIn(variables: Variables): Share | undefined {
  const { SHARD_IDS: ids, SHARD_COUNT: count } = read(
    environment.pick({ SHARD_IDS: true, SHARD_COUNT: true }),
    variables,
  );
  if (ids?.some((id) => id >= (count ?? 0)))
    throw new SetupError("SHARD_IDS needs a SHARD_COUNT above every id in it.");
  return count ? { ids: ids ?? Array.from({ length: count }, (_, id) => id), count } : undefined;
}

export function readConfig(variables: Variables) {
  const data = read(environment, variables);
  return {
    token: data.DISCORD_TOKEN,
    databasePath: data.DATABASE_PATH,
    logLevel: data.LOG_LEVEL,
    actionsPerMinute: data.ACTIONS_PER_MINUTE,
    apiUrl: data.DISCORD_API_URL,
    share: shareIn(variables),
  };
}
