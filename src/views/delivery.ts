import { control, word } from "./control.ts";
import { joined, Markup, md } from "./markup.ts";
import type { Button, Form, FormField, Message, Notice } from "./message.ts";

/** Each of these names what was typed, which the bot keeps for a while. */
export const doAgain = control("again", word);
export const reopenForm = control("form-again", word);
export const resendForm = control("form-resent", word);

/** Adds a notice under any that is there. */
export function withNotice<T extends { readonly notice?: Notice }>(content: T, added: Notice | undefined): T {
  const { notice } = content;
  if (!notice || !added) return { ...content, notice: notice ?? added };
  const ping = [...new Set([...(notice.ping ?? []), ...(added.ping ?? [])])];
  return { ...content, notice: { ...notice, ...added, text: joined([notice.text, added.text]), ping } };
}

export const lostAnswerNotice = (name: string): Notice => ({
  text: `Discord lost my answer to ${name}, but it went through. There is no need to repeat it.`,
});

export const REFUSED_ANSWER: Notice = {
  text: "That went through, but Discord would not let me show it here. This server's AutoMod may have blocked a word in it.",
};

/** The first result of a command that has been typed again, and the way to insist. */
export const retyped = (first: Message | undefined, insist: Button): { notice: Notice; message?: Message } => ({
  notice: {
    text: "You sent this a moment ago. Discord lost my answer, but it went through, so I have not done it again.",
    buttons: [insist],
  },
  message: first && { ...first, file: undefined, rows: [] },
});

interface Sent {
  readonly values: Readonly<Record<string, unknown>>;
  readonly picks: Readonly<Record<string, readonly string[] | undefined>>;
}

/** A form as it was when it was sent. */
export function filledIn(form: Form, { values, picks }: Sent): Form {
  const filled = (field: FormField): FormField =>
    "choices" in field
      ? {
          ...field,
          choices: field.choices.map((each) => ({ ...each, picked: picks[field.key]?.includes(each.value) })),
        }
      : { ...field, value: String(values[field.key] ?? "") };
  return { ...form, fields: form.fields.map(filled) };
}

export function movedNotice(title: string, to: { guildId: string; channelId: string; messageId: string }): Notice {
  const link = new Markup(`https://discord.com/channels/${to.guildId}/${to.channelId}/${to.messageId}`);
  return { text: md`-# ${title} has moved to ${link}` };
}

export const UNDONE: Notice = { text: md`-# This was undone.` };

export const DISPLACED: Notice = {
  text: "This belongs to a campaign that is no longer played here, and is not kept current.",
};

export const OUTLIVED: Notice = {
  text: "This is no longer part of the campaign here, which has been deleted or restored from an export.",
};
