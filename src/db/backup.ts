import { randomUUID } from "node:crypto";
import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { SetupError } from "../setup-error.ts";

/** Copies a database, live or not, as it stands at one moment. The copy is private, and appears only once whole. */
export function backUp(path: string, file: string): void {
  if (!existsSync(path)) throw new SetupError(`There is no database at ${path}. Set DATABASE_PATH as the bot has it.`);
  if (existsSync(file)) throw new SetupError(`${file} already exists. Name a new file.`);
  const partial = `${file}.${randomUUID()}.partial`;
  let client: Sqlite.Database | undefined;
  try {
    writeFileSync(partial, "", { mode: 0o600 });
    client = new Sqlite(path);
    client.pragma("synchronous = FULL");
    client.prepare("VACUUM INTO ?").run(partial);
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new SetupError(`Could not copy ${path} to ${file}: ${(error as Error).message}`);
  } finally {
    client?.close();
  }
}
