import { join } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { SetupError } from "./setup-error.ts";

const NO_TOKEN = "is not set. Put your bot's token in .env (see .env.example), or try `npm run demo` without one.";

const environment = z.object({
  DISCORD_TOKEN: z.string(NO_TOKEN),
  DATABASE_PATH: z.string().default(join(envPaths("overwinter", { suffix: "" }).data, "overwinter.db")),
  LOG_LEVEL: z.enum(["trace", "debug", "info", "warn", "error", "fatal", "silent"]).default("info"),
  ACTIONS_PER_MINUTE: z.coerce.number().int().positive().default(120),
  DISCORD_API_URL: z.url().optional(),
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

export function readConfig(variables: Variables) {
  const data = read(environment, variables);
  return {
    token: data.DISCORD_TOKEN,
    databasePath: data.DATABASE_PATH,
    logLevel: data.LOG_LEVEL,
    actionsPerMinute: data.ACTIONS_PER_MINUTE,
    apiUrl: data.DISCORD_API_URL,
  };
}
