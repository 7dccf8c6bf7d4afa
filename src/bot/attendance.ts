import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import type { Runtime } from "../commands/framework/context.ts";
import { Recent } from "./recent.ts";

/** How long one occasion's answer holds, however often it is asked for. */
const ANSWER_HOLDS_MS = 10 * 60_000;

/** Past this many, a question is dropped: another occasion will come. */
const MOST_WAITING = 1000;

/** Few enough to leave the rate limit to the messages that players wait for. */
const MOST_PER_POLL = 4;

async function hasLeft(rest: REST, guildId: string, userId: string): Promise<boolean> {
  try {
    await rest.get(Routes.guildMember(guildId, userId));
    return false;
  } catch (error) {
    if (error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMember) return true;
    throw error;
  }
}

/** Who has left a server. Discord announces that only under a privileged intent, so the bot asks. */
export function attendance(rest: REST, { store, now }: Pick<Runtime, "store" | "now">) {
  const asked = new Recent<true>(ANSWER_HOLDS_MS, now);
  const waiting: { guildId: string; userId: string }[] = [];
  let isAsking = false;

  const check: Runtime["checkAttendance"] = (guildId, userIds, occasion) => {
    for (const userId of userIds) {
      const key = `${guildId} ${userId} ${occasion}`;
      if (waiting.length >= MOST_WAITING || asked.get(key)) continue;
      asked.set(key, true);
      waiting.push({ guildId, userId });
    }
  };

  async function poll(): Promise<void> {
    if (isAsking) return;
    isAsking = true;
    try {
      for (const { guildId, userId } of waiting.splice(0, MOST_PER_POLL)) {
        const gone = await hasLeft(rest, guildId, userId);
        store.bookkeeping(() => store.members.setGone(guildId, userId, gone) && store.reviews.ask(guildId));
      }
    } finally {
      isAsking = false;
    }
  }

  return { check, poll };
}
