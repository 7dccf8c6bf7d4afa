import { DiscordAPIError } from "discord.js";
import type { Runtime } from "../commands/framework/context.ts";
import { type Address, digestOf, doubt, noteShown } from "../commands/framework/live.ts";
import type { Campaign } from "../db/campaigns.ts";
import type { Letter } from "../db/outbox.ts";
import type { Message } from "../views/message.ts";

/** Whether Discord has said no, as against failing. A bad token is the host's to mend, and says nothing of the message. */
export const isRefusal = (error: unknown): error is DiscordAPIError =>
  error instanceof DiscordAPIError && error.status !== 401;

/** What Discord has just taken. */
export interface Arrival {
  /** Unknown for a message that nothing needs to find again. */
  readonly at: Address | undefined;
  readonly campaign: Campaign | undefined;
  readonly message?: Message | undefined;
  readonly letter: Letter | undefined;
}

/** Keeps track of what the bot's public messages show, however they are sent. */
export class Messages {
  readonly #runtime: Runtime;
  readonly #editing = new Map<string, { edits: number; inDoubt: boolean }>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  isBeingEdited(messageId: string): boolean {
    return this.#editing.has(messageId);
  }

  /** Whether a message still shows this, with no other edit on its way. Only a live one is ever edited by others. */
  stillShows(messageId: string, message: Message | undefined): boolean {
    if (!message?.live) return true;
    return !this.isBeingEdited(messageId) && this.#runtime.store.live.get(messageId)?.digest === digestOf(message);
  }

  /**
   * Every edit goes through here. The outbox waits its turn, but the answer to a press cannot, and Discord may apply
   * two edits that cross in either order. So after a crossing, or a failure, the message is drawn once more.
   */
  async editing<T>(messageId: string | undefined, edit: () => Promise<T>): Promise<T> {
    if (!messageId) return edit();
    const state = this.#editing.getOrInsert(messageId, { edits: 0, inDoubt: false });
    if (++state.edits > 1) state.inDoubt = true;
    try {
      return await edit();
    } catch (error) {
      if (!isRefusal(error)) state.inDoubt = true;
      throw error;
    } finally {
      if (--state.edits === 0) {
        this.#editing.delete(messageId);
        if (state.inDoubt) this.doubt(messageId);
      }
    }
  }

  doubt(messageId: string): void {
    this.#runtime.store.bookkeeping(() => doubt(this.#runtime, messageId));
  }

  arrived({ at, campaign, message, letter }: Arrival): void {
    const { store } = this.#runtime;
    store.bookkeeping(() => {
      // A letter that has gone from the outbox meanwhile went with its campaign, which can then take no report.
      const stored = letter && store.outbox.get(letter.id);
      if (stored) store.outbox.remove(stored.id);
      if (!at || !campaign) return;
      noteShown(this.#runtime, campaign, at, message);
      if (stored?.entry) store.reports.add({ ...at, campaignId: campaign.id, entry: stored.entry });
    });
  }
}
