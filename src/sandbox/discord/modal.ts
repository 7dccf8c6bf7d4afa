import { TextInputStyle, ComponentType as Type } from "discord-api-types/v10";
import type { Channel } from "./channel.ts";
import { ImpossibleAction } from "./errors.ts";
import type { Upload } from "./files.ts";
import type { Message } from "./message.ts";
import type { User } from "./people.ts";
import { checkCount, optionValue, type Pick, selectValues } from "./picks.ts";
import type { Resolved } from "./resolved.ts";
import type { Input, Label, ModalBody } from "./schema/modal.ts";

type FieldValue = Pick | Upload | number | boolean;

/** What the user enters, by each field's custom id or label. A field left out keeps what it was prefilled with. */
export type FieldValues = Record<string, FieldValue | readonly FieldValue[] | undefined>;

interface Opening {
  readonly user: User;
  readonly channel: Channel;
  /** The message whose control opened it. */
  readonly message: Message | undefined;
}

/** A form that the bot has shown to one user. */
export class Modal {
  readonly body: ModalBody;
  readonly #opening: Opening;

  constructor(body: ModalBody, opening: Opening) {
    this.body = body;
    this.#opening = opening;
  }

  get opening(): Opening {
    return this.#opening;
  }

  get title(): string {
    return this.body.title;
  }

  get fields(): Label[] {
    return this.body.components.filter((component) => component.type === Type.Label);
  }

  /** The input with this custom id or label. */
  field(name: string): Input {
    const found = this.fields.find(({ label, component }) => component.custom_id === name || label === name);
    if (found) return found.component;
    throw new ImpossibleAction(`There is no field ${name} among: ${this.fields.map(({ label }) => label).join(", ")}.`);
  }

  /** An interaction's `data` for sending this form. */
  submission(values: FieldValues, resolved: Resolved): object {
    const entered = new Map(Object.entries(values).map(([name, value]) => [this.field(name), value]));
    const components = this.body.components.map((top, index) => {
      const id = 2 * index + 1;
      if (top.type !== Type.Label) return { type: top.type, id };
      const { type, custom_id } = top.component;
      const entries = [entered.get(top.component) ?? prefilled(top.component)].flat();
      return { type: top.type, id, component: { type, id: id + 1, custom_id, ...filled(top, entries, resolved) } };
    });
    return { custom_id: this.body.custom_id, components, resolved: resolved.data };
  }
}

function prefilled(input: Input): FieldValue | FieldValue[] {
  if (input.type === Type.TextInput) return input.value ?? "";
  if (input.type === Type.Checkbox) return input.default ?? false;
  if ("options" in input) return input.options.filter((option) => option.default).map(({ value }) => value);
  return "default_values" in input ? input.default_values : [];
}

const isUpload = (entry: FieldValue): entry is Upload => typeof entry === "object" && "data" in entry;

function filled({ label, component: input }: Label, entries: readonly FieldValue[], resolved: Resolved): object {
  if (input.type === Type.Checkbox) return { value: entries[0] === true };
  if (input.type === Type.TextInput) return { value: typedText(label, input, String(entries[0] ?? "")) };
  const values = pickedValues(input, entries, resolved);
  if (input.required && values.length === 0) throw new ImpossibleAction(`${label} is required.`);
  if (input.type === Type.RadioGroup) {
    checkCount(label, values, 0, 1);
    return { value: values[0] ?? null };
  }
  if (values.length > 0) checkCount(label, values, input.min_values, input.max_values ?? values.length);
  return { values };
}

function typedText(label: string, input: Extract<Input, { type: Type.TextInput }>, text: string): string {
  const { required, min_length, max_length, style } = input;
  if (required && !text.trim()) throw new ImpossibleAction(`${label} is required.`);
  if (text && (text.length < min_length || text.length > max_length)) {
    throw new ImpossibleAction(`${label} must be ${min_length} to ${max_length} characters long.`);
  }
  if (style === TextInputStyle.Short && text.includes("\n")) throw new ImpossibleAction(`${label} takes one line.`);
  return text;
}

function pickedValues(
  input: Exclude<Input, { type: Type.TextInput | Type.Checkbox }>,
  entries: readonly FieldValue[],
  resolved: Resolved,
): string[] {
  if (input.type === Type.FileUpload) {
    const extensions = input.file_types?.every((type) => type.startsWith(".")) ? input.file_types : [];
    return entries.map((entry) => {
      if (!isUpload(entry)) throw new ImpossibleAction(`${input.custom_id} takes files.`);
      if (extensions.length > 0 && !extensions.some((extension) => entry.name.toLowerCase().endsWith(extension))) {
        throw new ImpossibleAction(`${entry.name} is not one of ${extensions.join(", ")}.`);
      }
      return resolved.upload(entry);
    });
  }
  const picks = entries.map((entry) => (typeof entry === "object" && !isUpload(entry) ? entry : String(entry)));
  if (input.type === Type.RadioGroup || input.type === Type.CheckboxGroup) {
    return picks.map((pick) => optionValue(input.options, pick));
  }
  return selectValues(input, picks, resolved);
}
