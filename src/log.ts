import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from "pino";
import type { Config } from "./config.ts";

/** An interaction's token is part of its URL, which discord.js copies into its errors. */
const TOKEN_IN_URL = /(\/(?:interactions|webhooks)\/\d+\/)[^/?"\s]+/g;

/** If the log goes to a full disk, lines are held up to a limit and then dropped, and the bot plays on. */
const standardOutput = () => destination({ sync: true, maxLength: 1024 * 1024 }).on("error", () => {});

export function createLog({ token, logLevel }: Config, output: DestinationStream = standardOutput()): Logger {
  const streamWrite = (line: string) => line.replaceAll(token, "[redacted]").replace(TOKEN_IN_URL, "$1[redacted]");
  const redact = { paths: ["err.requestBody"], remove: true };
  return pino(
    { level: logLevel, base: null, timestamp: stdTimeFunctions.isoTime, redact, hooks: { streamWrite } },
    output,
  );
}
