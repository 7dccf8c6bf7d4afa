import type { Store } from "../../db/store.ts";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { megabytes } from "../../domain/words.ts";

/** Refuses what would leave a server's campaigns, with `besides` more bytes, over its limit. */
export function requireStorage({ sizes }: Store, guildId: string, besides = 0): void {
  if (sizes.playedOn(guildId) + besides <= LIMITS.serverBytes) return;
  throw new Refusal(
    `That would take this server's campaigns past ${megabytes(LIMITS.serverBytes)}, the most that I keep for one server, so nothing was saved. To make room, a GM can use /campaign delete, or /campaign export and then /campaign restore, which sheds all that is kept for undo.`,
  );
}
