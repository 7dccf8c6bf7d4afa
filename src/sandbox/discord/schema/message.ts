import { RESTJSONErrorCodes as Code, ComponentType, MessageFlags } from "discord-api-types/v10";
import * as z from "zod";
import { invalidBody, Refusal } from "../errors.ts";
import { displayedTexts, flatten, type TopComponent, topComponent } from "./components.ts";
import { count, distinct, optionalWords, snowflake, totalLength, words } from "./parts.ts";

const link = z.url({ protocol: /^https?$/ }).max(2048);
const image = z.object({ url: z.url({ protocol: /^(https?|attachment)$/ }).max(2048) });

const embed = z
  .object({
    title: optionalWords(256),
    description: optionalWords(4096),
    url: link.nullish(),
    timestamp: z.iso.datetime({ offset: true }).nullish(),
    color: count(0, 0xffffff).nullish(),
    author: z.object({ name: words(256) }).nullish(),
    footer: z.object({ text: words(2048) }).nullish(),
    image: image.nullish(),
    thumbnail: image.nullish(),
    fields: z
      .array(z.object({ name: words(256), value: words(1024), inline: z.boolean().nullish() }))
      .max(25)
      .nullish(),
  })
  .refine(
    (it) => it.title || it.description || it.author || it.footer || it.image || it.thumbnail || it.fields?.length,
    "an embed cannot be empty",
  );

const allowedMentions = z
  .object({
    parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== "everyone" && it[kind]?.length),
    "a kind of mention cannot be both parsed and listed",
  );

const SETTABLE_FLAGS =
  MessageFlags.SuppressEmbeds |
  MessageFlags.Ephemeral |
  MessageFlags.SuppressNotifications |
  MessageFlags.IsComponentsV2;

/** A new message or an edit. In an edit, what is absent stays and what is null goes. */
export const messageBody = z.object({
  content: optionalWords(2000),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(topComponent).nullish(),
  attachments: z.array(z.object({ id: z.string(), description: optionalWords(1024) })).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, "has a flag that bots cannot set")
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type Embed = z.infer<typeof embed>;
export type MessageBody = z.infer<typeof messageBody>;
export type AllowedMentions = z.infer<typeof allowedMentions>;

export interface Contents {
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly TopComponent[];
  readonly flags: number;
}

export function embedTexts({ author, title, description, fields, footer }: Embed): (string | null | undefined)[] {
  return [
    author?.name,
    title,
    description,
    ...(fields ?? []).flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ];
}

/** The limits that hold for a message as a whole, and so only once an edit has been merged into it. */
export function checkWhole({ content, embeds, components, flags }: Contents, fileCount: number): void {
  const all = flatten(components);
  const ids = all.flatMap((component) => ("custom_id" in component && component.custom_id) || []);
  if (!distinct(ids)) throw invalidBody("components: a custom_id is used twice");
  if (fileCount > 10) throw invalidBody("attachments: more than 10 files");
  if (totalLength(embeds.flatMap(embedTexts)) > 6000) throw invalidBody("embeds: more than 6000 characters in all");
  if (flags & MessageFlags.IsComponentsV2) {
    if (content || embeds.length > 0) throw invalidBody("Components V2 cannot be mixed with content or embeds");
    if (all.length > 40) throw invalidBody("components: more than 40 in all");
    if (totalLength(displayedTexts(components)) > 4000) throw invalidBody("components: more than 4000 characters");
  } else {
    if (components.length > 5) throw invalidBody("components: more than 5 rows");
    if (components.some(({ type }) => type !== ComponentType.ActionRow)) {
      throw invalidBody("components: only rows are allowed without the Components V2 flag");
    }
  }
  if (!content && embeds.length + components.length + fileCount === 0) {
    throw new Refusal(400, Code.CannotSendAnEmptyMessage, "Cannot send an empty message");
  }
}
