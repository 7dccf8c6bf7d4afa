import { RESTJSONErrorCodes as Code, ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import { ImpossibleAction, parseBody, Refusal } from "./errors.ts";
import { type AnyOption, type CommandBody, commandList, type ValueOption } from "./schema/commands.ts";
import type { World } from "./world.ts";

const CREATES_PER_DAY = 200;
const DAY = 86_400_000;

type Registered = CommandBody & { id: string; application_id: string; version: string };

/** Something a user can type after the slash: a command without subcommands, or one subcommand. */
export interface Command {
  /** Such as `character add`. */
  readonly name: string;
  readonly description: string;
  readonly options: readonly ValueOption[];
  readonly id: string;
  /** What a member needs in order to see it, if anything. */
  readonly permissions: bigint | undefined;
}

/** The bot's global slash commands. */
export class Commands {
  registered: Registered[] = [];
  callable = new Map<string, Command>();
  #creations: number[] = [];
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  replace(body: unknown): Registered[] {
    const { now, nextId, bot } = this.#world;
    const commands = parseBody(commandList, body);
    const ids = new Map(this.registered.map(({ name, id }) => [name, id]));
    const creations = [
      ...this.#creations.filter((time) => now() - time < DAY),
      ...commands.filter(({ name }) => !ids.has(name)).map(now),
    ];
    if (creations.length > CREATES_PER_DAY) {
      const code = Code.MaximumDailyApplicationCommandCreatesReached;
      throw new Refusal(400, code, "Max number of daily application command creates has been reached (200)");
    }
    this.#creations = creations;
    this.registered = commands.map((command) => ({
      ...command,
      id: ids.get(command.name) ?? nextId(),
      application_id: bot.id,
      version: nextId(),
    }));
    this.callable = new Map(this.registered.flatMap((top) => leaves(top, top.name, top)).map((it) => [it.name, it]));
    this.#world.changed();
    return this.registered;
  }

  find(name: string): Command {
    const command = this.callable.get(name);
    if (!command) throw new ImpossibleAction(`There is no command /${name}.`);
    return command;
  }
}

function leaves(top: Registered, name: string, node: { description: string; options: AnyOption[] }): Command[] {
  const branches = node.options.filter((it) => it.type === Type.Subcommand || it.type === Type.SubcommandGroup);
  if (branches.length > 0) return branches.flatMap((branch) => leaves(top, `${name} ${branch.name}`, branch));
  const options = node.options.filter((it) => it.type !== Type.Subcommand && it.type !== Type.SubcommandGroup);
  const permissions = top.default_member_permissions ? BigInt(top.default_member_permissions) : undefined;
  return [{ name, description: node.description, options, id: top.id, permissions }];
}
