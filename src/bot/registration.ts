import { type REST, Routes } from "discord.js";
import type { Logger } from "pino";
import { definitionOf } from "../commands/framework/command.ts";
import { COMMANDS } from "../commands/index.ts";

/**
 * Gives a function that registers the commands, unless it has already. Only new names count against Discord's daily
 * limit, so a restart costs none. A failure stops nothing: Discord keeps the commands that it had.
 */
export function registration(rest: REST, applicationId: string, log: Logger): () => Promise<void> {
  let registered = false;
  return async () => {
    if (registered) return;
    try {
      await rest.put(Routes.applicationCommands(applicationId), { body: COMMANDS.map(definitionOf) });
      registered = true;
    } catch (error) {
      log.error({ err: error }, "Could not register the commands, and will try again");
    }
  };
}
