import type { Message } from "./message.ts";
import type { Modal } from "./modal.ts";
import type { Choice } from "./schema/commands.ts";

/** What a user sees after acting, as of the moment the result shows. */
export interface Answer {
  /** A new message, a change to the message that was pressed, a form, or autocomplete's suggestions. */
  readonly type: "reply" | "update" | "modal" | "choices";
  readonly message?: Message;
  readonly modal?: Modal;
  readonly choices?: readonly Choice[];
  /** The message's text, or nothing without one. */
  readonly text: string;
  /** Whether only this user can see the message. */
  readonly private: boolean;
  readonly deferred: boolean;
  /** How many requests the bot made before the result showed. */
  readonly calls: number;
  /** From the gateway's send until the whole of the first response had arrived, before any of it was checked. */
  readonly ms: number;
  /** The same until the request that showed the result. It differs from `ms` only after a defer. */
  readonly msToResult: number;
  /** Each call waits for one more edit or follow-up that the bot makes through this interaction. */
  next(): Promise<Message>;
}
