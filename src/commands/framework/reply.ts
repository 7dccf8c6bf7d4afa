import type { Form, Message, Notice } from "../../views/message.ts";
import type { Context } from "./context.ts";

export interface Content {
  readonly message?: Message;
  readonly notice?: Notice;
}

/** Opens a new transaction for slow work, whose first context is spent. It may read and keep previews, but not act. */
export type Again = <T>(handle: (ctx: Context) => T) => T;

/** Slow work, done outside any transaction once the first response has gone. What it gives takes that response's place. */
export type Later = (again: Again) => Promise<Content>;

/** Slow work that comes before an action, which it gives. See `actOnceReady`. */
export type Prepare = () => Promise<(ctx: Context) => Shown>;

/** A live thing as it now stands. What `later` gives, such as odds or a chart, is dropped if it has moved on by then. */
export interface Drawn {
  readonly message: Message;
  readonly later?: Later | undefined;
}

export interface Shown extends Content {
  /** `in-place` replaces the message whose control was used. */
  readonly where: "public" | "private" | "in-place";
  /** A second, public message. */
  readonly followUp?: Content;
  readonly later?: Later | undefined;
  /** Shows "thinking" until `later` has finished, in place of the message. */
  readonly deferred?: boolean;
  readonly prepare?: Prepare;
}

export type Reply = Shown | { readonly form: Form };

export const post = (message: Message): Shown => ({ where: "public", message });

export const postPrivately = (message: Message): Shown => ({ where: "private", message });

export const inPlace = (message: Message): Shown => ({ where: "in-place", message });

/** For the whole table: in place if a public message's control was used, and otherwise a new message. */
export const publish = (ctx: Context, message: Message): Shown =>
  ctx.request.from === "public" ? inPlace(message) : post(message);

/** For the caller alone: in place if a private message's control was used, and otherwise a new message. */
export const showPrivately = (ctx: Context, message: Message): Shown =>
  ctx.request.from === "private" ? inPlace(message) : postPrivately(message);

/** A private "no", with the current state under it if that helps. Throw a `Refusal` once anything has changed. */
export const refuse = (text: string, message?: Message): Shown => ({ where: "private", notice: { text }, message });

/** The answer to a control that play has left behind: why it did nothing, over the current state. */
export const overtaken = (why: string, current: Message): Shown =>
  refuse(`${why} Nothing was changed. Here is how things stand.`, current);

/** Shows "thinking" first. Only for a download, a forecast or a chart: everything else answers at once. */
export const defer = (where: Shown["where"], later: Later): Shown => ({ where, later });
