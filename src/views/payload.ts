import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIEmbedField,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  type MessageFlags,
  TextInputStyle,
} from "discord-api-types/v10";
import { joined, markdown, type Text } from "./markup.ts";
import type { Button, Choice, Form, FormField, Message, Notice, Select } from "./message.ts";

/** Discord's size limits. Views page what is long; clipping here is the last resort. */
export const MAX = {
  content: 2000,
  embed: 6000,
  title: 256,
  description: 4096,
  fields: 25,
  fieldValue: 1024,
  rows: 5,
  buttonsInRow: 5,
  buttonLabel: 80,
  choices: 25,
  choiceText: 100,
  formLabel: 45,
  /** As many mentions as leave room in the content for a few words. */
  pings: 75,
} as const;

const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

/** Cuts neither a character nor an escape in half. */
export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\\\ud800-\udbff]+$/, "")}…`;

const fitted = (text: Text, length: number): string => clip(markdown(text), length);

function embed({ title, body = [], fields = [], footer, file }: Message, color: number): APIEmbed {
  let room: number = MAX.embed;
  const take = (text: string): string => {
    room -= text.length;
    return text;
  };
  const heading = take(fitted(title, MAX.title));
  const foot = footer ? { text: take(clip(footer, MAX.title)) } : undefined;
  const description = take(fitted(joined(body), MAX.description)) || undefined;
  const shown: APIEmbedField[] = [];
  for (const { name, value, inline } of fields.slice(0, MAX.fields)) {
    const label = take(fitted(name, MAX.title));
    if (room > 1) shown.push({ name: label, value: take(fitted(value, Math.min(MAX.fieldValue, room))), inline });
  }
  const image = file?.altText ? { url: `attachment://${file.name}` } : undefined;
  return { color, title: heading, description, fields: shown, footer: foot, image };
}

const option = ({ value, label, detail, picked }: Choice): APISelectMenuOption => ({
  value,
  label: clip(label, MAX.choiceText),
  description: detail ? clip(detail, MAX.choiceText) : undefined,
  default: picked,
});

const select = ({ id, placeholder, choices, min = 1, max = 1 }: Select): APIComponentInMessageActionRow => ({
  type: ComponentType.StringSelect,
  custom_id: id,
  placeholder: clip(placeholder, MAX.choiceText),
  min_values: min,
  max_values: Math.min(max, choices.length),
  options: choices.map(option),
});

const button = ({ id, label, tone, disabled }: Button): APIComponentInMessageActionRow => ({
  type: ComponentType.Button,
  custom_id: id,
  label: clip(label, MAX.buttonLabel),
  style: tone ? STYLES[tone] : ButtonStyle.Secondary,
  disabled,
});

function actionRows(groups: NonNullable<Message["rows"]>): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  const rows: APIComponentInMessageActionRow[][] = [];
  for (const group of groups) {
    if ("choices" in group) rows.push([select(group)]);
    else {
      for (let first = 0; first < group.length; first += MAX.buttonsInRow) {
        rows.push(group.slice(first, first + MAX.buttonsInRow).map(button));
      }
    }
  }
  return rows.slice(0, MAX.rows).map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** Every part is always given, so that an edit leaves nothing of the message that it replaces. */
export function messagePayload(
  { message, notice }: { message?: Message; notice?: Notice },
  colour: number,
  flags?: MessageFlags,
) {
  const ping = notice?.ping?.slice(0, MAX.pings) ?? [];
  const words = notice ? [...ping.map((userId) => `<@${userId}>`), markdown(notice.text)].join(" ") : "";
  return {
    content: clip(words, MAX.content),
    embeds: message ? [embed(message, colour)] : [],
    components: actionRows([...(message?.rows ?? []), notice?.buttons ?? []]),
    allowed_mentions: { parse: [], users: [...ping] },
    attachments: message?.file ? [{ id: "0", filename: message.file.name, description: message.file.altText }] : [],
    flags,
  };
}

function formField(field: FormField): APILabelComponent {
  const shared = { custom_id: field.key, required: !field.optional };
  return {
    type: ComponentType.Label,
    label: clip(field.label, MAX.formLabel),
    description: field.hint && clip(field.hint, MAX.choiceText),
    component:
      "choices" in field
        ? {
            ...shared,
            type: ComponentType.StringSelect,
            options: field.choices.map(option),
            min_values: field.optional ? 0 : 1,
            max_values: Math.min(field.max ?? 1, field.choices.length),
          }
        : {
            ...shared,
            type: ComponentType.TextInput,
            style: field.long ? TextInputStyle.Paragraph : TextInputStyle.Short,
            value: field.value || undefined,
            max_length: field.maxLength ?? MAX.choiceText,
          },
  };
}

export const formPayload = ({ id, title, fields }: Form): APIModalInteractionResponseCallbackData => ({
  custom_id: id,
  title: clip(title, MAX.formLabel),
  components: fields.map(formField),
});

export const suggestionsPayload = (choices: readonly Choice[]) => ({
  choices: choices.slice(0, MAX.choices).map(({ label, value }) => ({ name: clip(label, MAX.choiceText), value })),
});
