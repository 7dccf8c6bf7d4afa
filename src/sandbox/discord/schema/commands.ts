import { ApplicationCommandType, ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import * as z from "zod";
import { count, distinct, totalLength, words } from "./parts.ts";

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, "must be 1 to 32 letters, digits, -, _ or '")
  .refine((text) => text === text.toLowerCase(), "must be lower case");

const named = z.object({ name, description: words(100) });
const uniquelyNamed = (list: readonly { name: string }[]) => distinct(list.map((each) => each.name));

export const choiceList = z
  .array(z.object({ name: words(100), value: z.union([z.string().max(100), z.number()]) }))
  .max(25);

export type Choice = z.infer<typeof choiceList>[number];

export function suitsType(type: Type, value: unknown): boolean {
  if (type === Type.Integer) return Number.isSafeInteger(value);
  if (type === Type.Number) return Number.isFinite(value);
  return type === Type.String && typeof value === "string";
}

const valueOption = named
  .extend({
    type: z.literal([
      Type.String,
      Type.Integer,
      Type.Boolean,
      Type.User,
      Type.Channel,
      Type.Role,
      Type.Mentionable,
      Type.Number,
      Type.Attachment,
    ]),
    required: z.boolean().nullish(),
    choices: choiceList.nullish(),
    autocomplete: z.boolean().nullish(),
    min_value: z.number().min(Number.MIN_SAFE_INTEGER).nullish(),
    max_value: z.number().max(Number.MAX_SAFE_INTEGER).nullish(),
    min_length: count(0, 6000).nullish(),
    max_length: count(1, 6000).nullish(),
    channel_types: z.array(z.int()).nullish(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), "autocomplete cannot be combined with choices")
  .refine(
    (it) => !it.autocomplete || [Type.String, Type.Integer, Type.Number].includes(it.type),
    "only strings and numbers can autocomplete",
  )
  .refine((it) => (it.choices ?? []).every(({ value }) => suitsType(it.type, value)), "a choice has the wrong type");

function level<Entry extends { name: string; type: Type; required?: boolean | null }>(entry: z.ZodType<Entry>) {
  return z
    .array(entry)
    .max(25)
    .refine(uniquelyNamed, "names must be unique")
    .refine(
      (list) => list.every((it, index) => index === 0 || !it.required || list[index - 1]?.required),
      "required options must come first",
    )
    .refine(
      (list) => new Set(list.map(({ type }) => type <= Type.SubcommandGroup)).size <= 1,
      "subcommands cannot be mixed with other options",
    )
    .default([]);
}

const subcommand = named.extend({ type: z.literal(Type.Subcommand), options: level(valueOption) });
const group = named.extend({ type: z.literal(Type.SubcommandGroup), options: level(subcommand) });
const anyOption = z.discriminatedUnion("type", [group, subcommand, valueOption]);

export type ValueOption = z.infer<typeof valueOption>;
export type AnyOption = z.infer<typeof anyOption>;

interface Sized {
  name: string;
  description: string;
  options?: Sized[];
  choices?: Choice[] | null;
}

function size({ name, description, options = [], choices }: Sized): number {
  const own = totalLength([name, description, ...(choices ?? []).flatMap((it) => [it.name, String(it.value)])]);
  return options.reduce((total, option) => total + size(option), own);
}

const command = named
  .extend({
    type: z.literal(ApplicationCommandType.ChatInput).default(ApplicationCommandType.ChatInput),
    options: level(anyOption),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z.array(count(0, 2)).nullish(),
    integration_types: z.array(count(0, 1)).nullish(),
  })
  .refine((it) => size(it) <= 8000, "more than 8000 characters in one command");

export type CommandBody = z.infer<typeof command>;

export const commandList = z.array(command).max(100).refine(uniquelyNamed, "command names must be unique");
