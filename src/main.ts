#!/usr/bin/env node
import dotenv from "dotenv";
import { startBot } from "./bot/start.ts";
import { readConfig, SetupError } from "./config.ts";
import { createLog } from "./log.ts";

function start(variables: Record<string, string | undefined>) {
  const config = readConfig(variables);
  return startBot(config, createLog(config));
}

try {
  dotenv.config({ quiet: true });
  const running = await start(process.env);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void running.stop());
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
