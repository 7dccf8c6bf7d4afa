import { TextInputStyle, ComponentType as Type } from "discord-api-types/v10";
import * as z from "zod";
import { options, select, textDisplay } from "./components.ts";
import { count, customId, distinct, optionalWords, words } from "./parts.ts";

const base = z.object({ custom_id: customId, required: z.boolean().default(true) });

const textInput = base
  .extend({
    type: z.literal(Type.TextInput),
    style: z.enum(TextInputStyle),
    min_length: count(0, 4000).default(0),
    max_length: count(1, 4000).default(4000),
    value: z.string().nullish(),
    placeholder: optionalWords(100),
    label: z.null("a text input inside a Label has no label of its own").optional(),
  })
  .refine(({ min_length, max_length }) => min_length <= max_length, "min_length exceeds max_length")
  .refine(
    ({ value, min_length, max_length }) => !value || (value.length >= min_length && value.length <= max_length),
    "the prefilled value is outside min_length and max_length",
  );

const input = z
  .discriminatedUnion("type", [
    textInput,
    select,
    base.extend({
      type: z.literal(Type.FileUpload),
      min_values: count(0, 10).default(1),
      max_values: count(1, 10).default(1),
      file_types: z.array(z.string()).optional(),
    }),
    base.extend({ type: z.literal(Type.RadioGroup), options: options(2, 10) }),
    base.extend({
      type: z.literal(Type.CheckboxGroup),
      options: options(1, 10),
      min_values: count(0, 10).default(1),
      max_values: count(1, 10).optional(),
    }),
    z.object({ type: z.literal(Type.Checkbox), custom_id: customId, default: z.boolean().nullish() }),
  ])
  .refine((it) => !("disabled" in it && it.disabled), "nothing in a modal can be disabled")
  .refine((it) => !("min_values" in it && it.min_values === 0 && it.required), "min_values 0 needs required: false");

const label = z.object({
  type: z.literal(Type.Label),
  label: words(45),
  description: optionalWords(100),
  component: input,
});

/** Inputs go in Labels. The deprecated row around a text input is refused. */
export const modalBody = z
  .object({
    custom_id: customId,
    title: words(45),
    components: z
      .array(z.discriminatedUnion("type", [label, textDisplay]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => distinct(components.flatMap((it) => (it.type === Type.Label ? it.component.custom_id : []))),
    "a custom_id is used twice",
  );

export type Input = z.infer<typeof input>;
export type Label = z.infer<typeof label>;
export type ModalBody = z.infer<typeof modalBody>;
