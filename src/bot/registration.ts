import { type REST, type RESTPutAPIApplicationCommandsResult, Routes } from "discord.js";
import type { Logger } from "pino";
import { actionsOf, definitionOf } from "../commands/framework/command.ts";
import { COMMANDS } from "../commands/index.ts";

/** Discord's id for each command, under the words that call it. Empty until they are registered. */
export type CommandIds = Map<string, string>;

/** Registers the commands with Discord. Only new names count against its daily limit, so a restart costs none. */
export function registration(rest: REST, applicationId: string, ids: CommandIds, log: Logger) {
  let due = true;
  const { promise: done, resolve: succeed } = Promise.withResolvers<void>();
  return {
    /** Settles once Discord has the commands, however many attempts that takes. */
    done,

    /** Does nothing if they are registered, or on their way. A failure stops nothing: Discord keeps what it had. */
    async attempt(): Promise<void> {
      if (!due) return;
      due = false;
      try {
        const registered = await rest.put(Routes.applicationCommands(applicationId), {
          body: COMMANDS.map(definitionOf),
        });
        for (const { name, id } of registered as RESTPutAPIApplicationCommandsResult) {
          for (const [path] of COMMANDS.filter((command) => command.name === name).flatMap(actionsOf))
            ids.set(path, id);
        }
        succeed();
      } catch (error) {
        due = true;
        log.error({ err: error }, "Could not register the commands, and will try again");
      }
    },
  };
}
