import type { Store } from "../../db/store.ts";
import { Refusal } from "../../domain/refusal.ts";
import { megabytes } from "../../domain/words.ts";

export const STORAGE = { serverBytes: 250 * 1024 * 1024, olderCopyBytes: 32 * 1024 * 1024 } as const;

/** Refuses what would leave a server's campaigns, with `besides` more bytes, over its limit. */
export function requireStorage({ sizes }: Store, guildId: string, besides = 0): void {
  if (sizes.playedOn(guildId) + besides <= STORAGE.serverBytes) return;
  throw new Refusal(
    `That would take this server's campaigns past ${megabytes(STORAGE.serverBytes)}, the most that I keep for one server, so nothing was saved. To make room, a GM can use /campaign delete, or /campaign export and then /campaign restore, which sheds all that is kept for undo.`,
  );
}
