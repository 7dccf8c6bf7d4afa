import type { Database } from "./connection.ts";

/** Fails at once, rather than hold up play, if another connection is in the way. */
export function withoutWaiting<T>({ $client: client }: Database, work: () => T): T {
  const patience = client.pragma("busy_timeout", { simple: true });
  client.pragma("busy_timeout = 0");
  try {
    return work();
  } finally {
    client.pragma(`busy_timeout = ${patience}`);
  }
}

/** Commits the smallest write there is, which changes nothing. It throws whatever a real one would. */
export function tryWriting(db: Database): void {
  const version = db.$client.pragma("user_version", { simple: true });
  withoutWaiting(db, () => db.$client.pragma(`user_version = ${version}`));
}
