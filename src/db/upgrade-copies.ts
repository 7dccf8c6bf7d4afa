import { readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Long enough to go back on an upgrade. After that a copy only keeps what people have asked to have erased. */
const DAYS_A_COPY_IS_KEPT = 30;

const SUFFIX = /^\.(\d{8}T\d{9}Z)\.backup$/;

const stampOf = (time: number): string => new Date(time).toISOString().replace(/[-:.]/g, "");

/** Where the database is copied before it is upgraded. */
export const upgradeCopyOf = (databasePath: string): string => `${databasePath}.${stampOf(Date.now())}.backup`;

/** Removes the copies whose time is up, and gives their paths. A copy that has been renamed is its owner's to keep. */
export function removeOldCopies(databasePath: string, now: number): string[] {
  const [folder, database] = [dirname(databasePath), basename(databasePath)];
  const oldest = stampOf(now - DAYS_A_COPY_IS_KEPT * 24 * 60 * 60_000);
  const expired = readdirSync(folder).flatMap((name) => {
    const stamp = name.startsWith(database) && SUFFIX.exec(name.slice(database.length))?.[1];
    return stamp && stamp < oldest ? [join(folder, name)] : [];
  });
  for (const path of expired) rmSync(path, { force: true });
  return expired;
}
