import { rmSync, statSync, writeFileSync } from "node:fs";

/** While it is connected, the bot touches an empty file beside its database this often. */
export const PULSE_MS = 5000;

const pulseFile = (databasePath: string) => `${databasePath}-pulse`;

export function setPulse(databasePath: string, connected: boolean): void {
  if (connected) writeFileSync(pulseFile(databasePath), "", { mode: 0o600 });
  else rmSync(pulseFile(databasePath), { force: true });
}

/** A bot that has hung or been killed leaves its file to go stale. */
export function hasPulse(databasePath: string): boolean {
  const touched = statSync(pulseFile(databasePath), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - touched < 6 * PULSE_MS;
}
