import {
  type APIApplicationCommandBasicOption,
  type ChannelType,
  ApplicationCommandOptionType as Type,
} from "discord-api-types/v10";
import { typedGold } from "../../domain/coins.ts";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { type Bounds, oneLine } from "../../domain/typed.ts";
import { megabytes } from "../../domain/words.ts";
import type { Choice } from "../../views/message.ts";
import type { Context } from "./context.ts";
import type { Upload, User } from "./request.ts";

type Unnamed<T> = T extends unknown ? Omit<T, "name"> : never;

/** One option of a slash command: what Discord is told of it, and how its value is read. */
export interface CommandOption<T> {
  readonly definition: Unnamed<APIApplicationCommandBasicOption>;
  read(ctx: Context, name: string): T;
  suggest?(ctx: Context, typed: string): Choice[];
}

export function optional<T>(
  definition: CommandOption<T>["definition"],
  read: (value: string, ctx: Context, name: string) => T,
): CommandOption<T | undefined> {
  return {
    definition,
    read(ctx, name) {
      const value = ctx.request.input.values[name];
      return value === undefined ? undefined : read(String(value), ctx, name);
    },
  };
}

export const required = <T>(option: CommandOption<T | undefined>): CommandOption<T> =>
  ({ ...option, definition: { ...option.definition, required: true } }) as CommandOption<T>;

export const text = (description: string, maxLength: number = LIMITS.nameLength) =>
  optional({ type: Type.String, description, max_length: maxLength }, (value, _, name) =>
    oneLine(`The ${name}`, value, maxLength),
  );

export const integer = (description: string, { min, max }: Bounds) =>
  optional({ type: Type.Integer, description, min_value: min, max_value: max }, Number);

/** An amount of gold, in any coins. */
export const coins = (description: string, bounds: Bounds) =>
  optional({ type: Type.String, description, max_length: 40 }, (value, _, name) =>
    typedGold(`The ${name}`, value, bounds),
  );

export const flag = (description: string) => optional({ type: Type.Boolean, description }, (value) => value === "true");

/** One of a fixed list, shown under its own name unless `label` gives another. */
export const choice = <T extends string>(
  description: string,
  values: readonly T[],
  label = (value: T): string => value,
) =>
  optional(
    { type: Type.String, description, choices: values.map((value) => ({ name: label(value), value })) },
    (value) => value as T,
  );

export const user = (description: string): CommandOption<User | undefined> =>
  optional({ type: Type.User, description }, (id, ctx) => ctx.request.input.users.get(id));

export const role = (description: string) => optional({ type: Type.Role, description }, String);

export const channel = (
  description: string,
  types: (ChannelType.GuildText | ChannelType.GuildCategory | ChannelType.GuildForum)[],
) => optional({ type: Type.Channel, description, channel_types: types }, String);

export const upload = (description: string): CommandOption<Upload | undefined> =>
  optional({ type: Type.Attachment, description }, (id, ctx) => {
    const file = ctx.request.input.uploads.get(id);
    if (file && file.size > LIMITS.uploadBytes) {
      throw new Refusal(`${file.name} is over the limit of ${megabytes(LIMITS.uploadBytes)}.`);
    }
    return file;
  });
