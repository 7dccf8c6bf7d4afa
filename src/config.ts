import { join } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";

const NO_TOKEN = "is not set. Put your bot's token in .env (see .env.example), or try `npm run demo` without one.";

const environment = z.object({
  DISCORD_TOKEN: z.string(NO_TOKEN),
  DATABASE_PATH: z.string().default(join(envPaths("overwinter", { suffix: "" }).data, "overwinter.db")),
  LOG_LEVEL: z.enum(["trace", "debug", "info", "warn", "error", "fatal", "silent"]).default("info"),
  ACTIONS_PER_MINUTE: z.coerce.number().int().positive().default(120),
  DISCORD_API_URL: z.url().optional(),
});

/** A fault in how the bot is set up. Its message is the one line that the operator sees. */
export class SetupError extends Error {}

export type Config = ReturnType<typeof readConfig>;

export function readConfig(variables: Record<string, string | undefined>) {
  const given = Object.entries(variables).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data, error } = environment.safeParse(Object.fromEntries(given));
  if (error) throw new SetupError(error.issues.map(({ path, message }) => `${path.join(".")} ${message}`).join(" "));
  return {
    token: data.DISCORD_TOKEN,
    databasePath: data.DATABASE_PATH,
    logLevel: data.LOG_LEVEL,
    actionsPerMinute: data.ACTIONS_PER_MINUTE,
    apiUrl: data.DISCORD_API_URL,
  };
}
