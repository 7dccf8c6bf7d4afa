import { ButtonStyle, ComponentType as Type } from "discord-api-types/v10";
import * as z from "zod";
import { count, customId, distinct, optionalWords, snowflake, words } from "./parts.ts";

const EMOJI = /^\p{RGI_Emoji}$/v;

const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || EMOJI.test(`${name}`) || EMOJI.test(`${name}\ufe0f`), "is not an emoji");

const button = z
  .object({
    type: z.literal(Type.Button),
    style: count(ButtonStyle.Primary, ButtonStyle.Link),
    label: optionalWords(80),
    emoji: emoji.nullish(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().nullish(),
  })
  .refine(({ label, emoji }) => label || emoji, "a button needs a label or an emoji")
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    "a link button has only a url, and any other only a custom_id",
  );

const option = z.object({
  label: words(100),
  value: z.string().min(1).max(100),
  description: optionalWords(100),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

export const options = (min: number, max: number) =>
  z
    .array(option)
    .min(min)
    .max(max)
    .refine((list) => distinct(list.map(({ value }) => value)), "option values must be unique");

const selectBase = z.object({
  custom_id: customId,
  placeholder: optionalWords(150),
  min_values: count(0, 25).default(1),
  max_values: count(1, 25).default(1),
  required: z.boolean().default(true),
  disabled: z.boolean().nullish(),
});

const stringSelect = selectBase
  .extend({ type: z.literal(Type.StringSelect), options: options(1, 25) })
  .refine(({ max_values, options }) => max_values <= options.length, "max_values exceeds the number of options")
  .refine(
    ({ max_values, options }) => options.filter((each) => each.default).length <= max_values,
    "more defaults than max_values",
  );

const entitySelect = selectBase
  .extend({
    type: z.literal([Type.UserSelect, Type.RoleSelect, Type.MentionableSelect, Type.ChannelSelect]),
    channel_types: z.array(z.int()).optional(),
    default_values: z.array(z.object({ id: snowflake, type: z.enum(["user", "role", "channel"]) })).default([]),
  })
  .refine(({ max_values, default_values }) => default_values.length <= max_values, "more defaults than max_values");

export const select = z
  .discriminatedUnion("type", [stringSelect, entitySelect])
  .refine(({ min_values, max_values }) => min_values <= max_values, "min_values exceeds max_values");

const row = z
  .object({
    type: z.literal(Type.ActionRow),
    components: z
      .array(z.discriminatedUnion("type", [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length <= 1 || components.every(({ type }) => type === Type.Button),
    "a select needs a row to itself",
  );

export const textDisplay = z.object({ type: z.literal(Type.TextDisplay), content: words(4000) });

const media = z.object({ url: z.string().max(2048) });
const picture = z.object({ media, description: optionalWords(1024) });

const block = z.discriminatedUnion("type", [
  row,
  textDisplay,
  z.object({
    type: z.literal(Type.Section),
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion("type", [button, picture.extend({ type: z.literal(Type.Thumbnail) })]),
  }),
  z.object({ type: z.literal(Type.MediaGallery), items: z.array(picture).min(1).max(10) }),
  z.object({ type: z.literal(Type.File), file: media }),
  z.object({ type: z.literal(Type.Separator) }),
]);

export const topComponent = z.discriminatedUnion("type", [
  block,
  z.object({ type: z.literal(Type.Container), components: z.array(block).min(1) }),
]);

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof select>;
export type SelectOption = z.infer<typeof option>;
export type TopComponent = z.infer<typeof topComponent>;
type Component = TopComponent | Button | Select | { type: Type.Thumbnail };

/** Every component at any depth, in reading order. */
export function flatten(components: readonly Component[], all: Component[] = []): Component[] {
  for (const component of components) {
    all.push(component);
    if ("components" in component) flatten(component.components, all);
    if ("accessory" in component) all.push(component.accessory);
  }
  return all;
}

export function displayedTexts(components: readonly Component[]): string[] {
  return flatten(components)
    .filter((component) => component.type === Type.TextDisplay)
    .map(({ content }) => content);
}
