export interface User {
  readonly id: string;
  /** Their name on this server. */
  readonly name: string;
  readonly isBot: boolean;
}

export interface Caller extends User {
  readonly roles: readonly { readonly id: string; readonly name: string }[];
  readonly managesServer: boolean;
}

export interface Upload {
  readonly name: string;
  readonly size: number;
  readonly url: string;
}

/** What the user sent, besides the name of the command or control. */
export interface Input {
  /** A command's options by name, and a form's text fields by key. Users, roles, channels and files are ids. */
  readonly values: Readonly<Record<string, string | number | boolean | undefined>>;
  /** What was picked: in a form under each field's key, and in a select under `select`. */
  readonly picks: Readonly<Record<string, readonly string[] | undefined>>;
  readonly users: ReadonlyMap<string, User>;
  readonly uploads: ReadonlyMap<string, Upload>;
  /** The category of each channel named, if it has one. */
  readonly categories: ReadonlyMap<string, string | undefined>;
}

export const NO_INPUT: Input = { values: {}, picks: {}, users: new Map(), uploads: new Map(), categories: new Map() };

/** An interaction, with nothing of discord.js left in it. */
export interface Request {
  readonly guildId: string;
  /** The channel, then its parent and category, as far as it has them. */
  readonly channelIds: readonly string[];
  /** Null when the bot acts by itself, at a deadline. */
  readonly caller: Caller | null;
  /** The message whose control was used, if any. */
  readonly from: "public" | "private" | null;
  readonly messageId?: string | undefined;
  readonly input: Input;
  /** The most bytes that an answer may attach. */
  readonly attachmentLimit: number;
  /** Why the bot cannot post in this channel by itself, and what to do about it. An answer needs no such right. */
  readonly cannotPost?: string | undefined;
}

/** The bot acting by itself in a channel. */
export const unasked = (guildId: string, channelId: string): Request => ({
  guildId,
  channelIds: [channelId],
  caller: null,
  from: null,
  input: NO_INPUT,
  attachmentLimit: 0,
});
