import { type DestinationStream, type Logger, pino } from "pino";
import type { Config } from "./config.ts";

/** An interaction's token is part of its URL, which discord.js copies into its errors. */
const TOKEN_IN_URL = /(\/(?:interactions|webhooks)\/\d+\/)[^/?"\s]+/g;

export function createLog({ token, logLevel }: Config, destination?: DestinationStream): Logger {
  const streamWrite = (line: string) => line.replaceAll(token, "[redacted]").replace(TOKEN_IN_URL, "$1[redacted]");
  const redact = { paths: ["err.requestBody"], remove: true };
  return pino({ level: logLevel, base: null, redact, hooks: { streamWrite } }, destination);
}
