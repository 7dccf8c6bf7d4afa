import { rmSync, statSync, writeFileSync } from "node:fs";
import type { Logger } from "pino";

/** While it is in good health, the bot touches an empty file beside its database this often. */
export const PULSE_MS = 5000;

const pulseFile = (databasePath: string) => `${databasePath}-pulse`;

interface Vitals {
  isConnected(): boolean;
  /** Throws if the database cannot be written. */
  tryWriting(): void;
}

/** Gives the function that checks the bot's health, and leaves the result for `hasPulse` to find. */
export function pulse(databasePath: string, { isConnected, tryWriting }: Vitals, log: Logger): () => void {
  let wrote = true;

  function canWrite(): boolean {
    try {
      tryWriting();
      if (!wrote) log.info("The database can be written again");
      wrote = true;
    } catch (error) {
      if (wrote) log.warn({ err: error }, "The database cannot be written");
      wrote = false;
    }
    return wrote;
  }

  return () => {
    if (isConnected() && canWrite()) writeFileSync(pulseFile(databasePath), "", { mode: 0o600 });
    else rmSync(pulseFile(databasePath), { force: true });
  };
}

/** A bot that has hung or been killed leaves its file to go stale. */
export function hasPulse(databasePath: string): boolean {
  const touched = statSync(pulseFile(databasePath), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - touched < 6 * PULSE_MS;
}
