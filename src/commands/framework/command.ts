import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { Refusal } from "../../domain/refusal.ts";
import type { Control } from "../../views/control.ts";
import type { Context } from "./context.ts";
import type { CommandOption } from "./options.ts";
import type { Reply } from "./reply.ts";

type Options = Readonly<Record<string, CommandOption<unknown>>>;
type Values<O extends Options> = { [Name in keyof O]: ReturnType<O[Name]["read"]> };

/** What a command, or one of its subcommands, does. */
export interface Action {
  readonly description: string;
  readonly options: Options;
  /** What only the GM may do with it, to finish "Only the GM can …". Its autocomplete is closed to players too. */
  readonly gmOnly?: string;
  run(ctx: Context): Reply;
}

export function action<O extends Options>(spec: {
  description: string;
  options?: O;
  gmOnly?: string;
  run(ctx: Context, values: Values<O>): Reply;
}): Action {
  const { description, gmOnly, options = {} as O } = spec;
  return {
    description: gmOnly ? `${description} (GM)` : description,
    options,
    gmOnly,
    run(ctx) {
      if (gmOnly) ctx.requireGm(gmOnly);
      const values: Record<string, unknown> = {};
      for (const name in options) values[name] = options[name]?.read(ctx, name);
      return spec.run(ctx, values as Values<O>);
    },
  };
}

/** What a button, select or form does. */
export interface Handler {
  readonly key: string;
  run(ctx: Context, args: readonly string[]): Reply;
}

export const OUT_OF_DATE = "That control is from an older version of the bot. Run the command again.";

export function on<Args extends (string | number)[]>(
  control: Control<Args>,
  run: (ctx: Context, ...args: Args) => Reply,
): Handler {
  return {
    key: control.key,
    run(ctx, args) {
      const parsed = control.schema.safeParse(args);
      if (!parsed.success) throw new Refusal(OUT_OF_DATE);
      return run(ctx, ...parsed.data);
    },
  };
}

export type Command = {
  readonly name: string;
  /** The controls on its messages. */
  readonly handlers?: readonly Handler[];
} & (
  | { readonly action: Action }
  | { readonly description: string; readonly subcommands: Readonly<Record<string, Action>> }
);

const optionsOf = ({ options }: Action) =>
  Object.entries(options).map(
    ([name, { definition }]) => ({ ...definition, name }) as APIApplicationCommandBasicOption,
  );

/** A command as Discord registers it. */
export const definitionOf = (command: Command): RESTPostAPIChatInputApplicationCommandsJSONBody => ({
  name: command.name,
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
  ...("action" in command
    ? { description: command.action.description, options: optionsOf(command.action) }
    : {
        description: command.description,
        options: Object.entries(command.subcommands).map(([name, each]) => ({
          type: ApplicationCommandOptionType.Subcommand,
          name,
          description: each.description,
          options: optionsOf(each),
        })),
      }),
});

/** Each of a command's actions under the words that call it, such as `bond add`. */
export const actionsOf = (command: Command): [path: string, action: Action][] =>
  "action" in command
    ? [[command.name, command.action]]
    : Object.entries(command.subcommands).map(([name, each]) => [`${command.name} ${name}`, each]);
