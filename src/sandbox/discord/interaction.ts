import { isDeepStrictEqual } from "node:util";
import {
  RESTJSONErrorCodes as Code,
  InteractionType as Kind,
  MessageFlags,
  InteractionResponseType as Response,
} from "discord-api-types/v10";
import * as z from "zod";
import type { Answer } from "./answer.ts";
import type { Channel } from "./channel.ts";
import { invalidBody, NoAnswer, parseBody, Refusal } from "./errors.ts";
import type { Request } from "./http.ts";
import type { Message } from "./message.ts";
import { Modal } from "./modal.ts";
import type { Member } from "./people.ts";
import { type Draft, Post, unknownMessage } from "./post.ts";
import { choiceList, suitsType, type ValueOption } from "./schema/commands.ts";
import { messageBody } from "./schema/message.ts";
import { modalBody } from "./schema/modal.ts";
import type { World } from "./world.ts";

const TOKEN_LIFETIME = 15 * 60_000;

/** A bot that has had no receipt for this long may fairly send the same response again. */
const RECEIPT_LATE_MS = 500;

const callbackBody = z.object({ type: z.enum(Response), data: z.unknown().optional() });
const choicesBody = z.object({ choices: choiceList });

const REPLIES = [Response.ChannelMessageWithSource, Response.DeferredChannelMessageWithSource];
const UPDATES = [Response.UpdateMessage, Response.DeferredMessageUpdate];
const RESPONSES_TO = {
  [Kind.ApplicationCommand]: [...REPLIES, Response.Modal],
  [Kind.MessageComponent]: [...REPLIES, ...UPDATES, Response.Modal],
  [Kind.ApplicationCommandAutocomplete]: [Response.ApplicationCommandAutocompleteResult],
  [Kind.ModalSubmit]: [...REPLIES, ...UPDATES],
};

/** What a user did. */
export interface Action {
  readonly kind: keyof typeof RESPONSES_TO;
  /** In words, for failures. */
  readonly summary: string;
  readonly member: Member;
  readonly channel: Channel;
  readonly data: object;
  readonly command?: string;
  readonly focused?: ValueOption;
  readonly message?: Message;
}

/** One action's life: its first response, then the edits and follow-ups that its token allows. */
export class Interaction {
  readonly id: string;
  readonly token: string;
  readonly action: Action;
  readonly answer: Promise<Answer>;
  /** Set once a fault has touched it, after which a late, missing or repeated response is not the bot's doing. */
  troubled = false;
  calls = 0;
  readonly #world: World;
  readonly #createdAt: number;
  readonly #later: Message[] = [];
  #waiting: { resolve(answer: Answer): void; reject(error: Error): void } | undefined;
  #timer: NodeJS.Timeout | undefined;
  #sentAt = 0;
  #first: { ms: number; body: unknown } | undefined;
  #expired = false;
  #original: Post | undefined;
  readonly #followUps: Post[] = [];

  constructor(world: World, action: Action) {
    this.#world = world;
    this.action = action;
    this.id = world.nextId();
    // Real tokens start with "interaction:" in base64, and log filters may look for it.
    this.token = `aW50ZXJhY3Rpb246${this.id}${world.secret}`;
    this.#createdAt = world.now();
    this.answer = new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  /** Starts the clock. */
  markSent(): void {
    this.#world.pending.add(this);
    this.#giveUpAfter(this.#world.answerWithin, "did not respond in time");
    this.#sentAt = performance.now();
  }

  /** The bot has gone, but what it sent last may still be on its way. */
  orphan(grace: number): void {
    this.troubled = true;
    this.#giveUpAfter(grace, "went offline before its result showed");
  }

  fail(reason: string): void {
    this.#settle()?.reject(new NoAnswer(`${this.action.summary}: the bot ${reason}`));
  }

  respond(request: Request): object | undefined {
    const excuse = { blameless: this.troubled };
    if (this.#first) {
      const isResend =
        request.arrivedAt - this.#sentAt > RECEIPT_LATE_MS && isDeepStrictEqual(request.body, this.#first.body);
      const code = Code.InteractionHasAlreadyBeenAcknowledged;
      throw new Refusal(400, code, "Interaction has already been acknowledged.", {
        blameless: this.troubled || isResend,
      });
    }
    if (this.#expired || this.#age > this.#world.answerWithin) throw unknownInteraction(excuse);
    const { type, data = {} } = parseBody(callbackBody, request.body);
    if (!RESPONSES_TO[this.action.kind].includes(type)) {
      throw invalidBody(`type: ${Response[type]} cannot answer ${Kind[this.action.kind]}`);
    }
    const shown = this.#carryOut(type, data, request);
    this.#first = { ms: request.arrivedAt - this.#sentAt, body: request.body };
    if (shown) this.#show(shown, request);
    else this.#giveUpAfter(this.#world.patience, "deferred and never showed a result");
    if (request.query.get("with_response") !== "true") return undefined;
    const interaction = {
      id: this.id,
      type: this.action.kind,
      response_message_id: this.#original?.id,
      response_message_loading: this.#original?.thinking,
      response_message_ephemeral: this.#original?.current.private,
    };
    return { interaction, resource: { type, message: this.#original?.payload() } };
  }

  followUp(request: Request): Post {
    this.#checkToken();
    if (this.#original?.thinking && !this.#original.deleted) return this.edit("@original", request);
    const post = this.#reply(draftOf(request));
    this.#followUps.push(post);
    this.#showLater(post, request);
    return post;
  }

  edit(messageId: string, request: Request): Post {
    const post = this.find(messageId);
    post.edit(draftOf(request));
    this.#showLater(post, request);
    return post;
  }

  find(messageId: string): Post {
    this.#checkToken();
    const own = [this.#original, ...this.#followUps];
    const post = messageId === "@original" ? this.#original : own.find((each) => each?.id === messageId);
    if (!post || post.deleted) throw unknownMessage({ blameless: post !== undefined });
    return post;
  }

  get #age(): number {
    return this.#world.now() - this.#createdAt;
  }

  #checkToken(): void {
    if (!this.#first) throw new Refusal(404, Code.UnknownWebhook, "Unknown Webhook", { blameless: this.troubled });
    if (this.#age > TOKEN_LIFETIME) throw invalidToken();
  }

  /** Returns what the user now sees, or nothing after a defer. */
  #carryOut(type: Response, data: unknown, request: Request): Shown | undefined {
    const { member, channel, message, focused } = this.action;
    switch (type) {
      case Response.Modal:
        return { type: "modal", modal: new Modal(parseBody(modalBody, data), { user: member, channel, message }) };
      case Response.ApplicationCommandAutocompleteResult: {
        const { choices } = parseBody(choicesBody, data);
        if (choices.every(({ value }) => focused && suitsType(focused.type, value)))
          return { type: "choices", choices };
        throw invalidBody("choices: a value is not of the option's type");
      }
      case Response.ChannelMessageWithSource:
        this.#original = this.#reply(draftOf(request, data));
        return { type: "reply", message: this.#original.current };
      case Response.DeferredChannelMessageWithSource: {
        const draft = draftOf(request, data);
        if ((draft.body.flags ?? 0) & ~MessageFlags.Ephemeral)
          throw invalidBody("flags: a defer can only be ephemeral");
        this.#original = this.#reply(draft, { thinking: true });
        return undefined;
      }
      default:
        if (!message) throw unknownMessage({ blameless: false });
        if (type === Response.UpdateMessage) message.post.edit(draftOf(request, data));
        this.#original = message.post;
        return type === Response.UpdateMessage ? { type: "update", message: message.latest() } : undefined;
    }
  }

  #reply(draft: Draft, state?: { thinking: boolean }): Post {
    const { channel, member, command } = this.action;
    return new Post(this.#world, channel, draft, { user: member, command: this.#first ? undefined : command }, state);
  }

  #showLater(post: Post, request: Request): void {
    const type = post === this.action.message?.post ? "update" : "reply";
    if (this.#waiting) this.#show({ type, message: post.current }, request, { deferred: true });
    else this.#later.push(post.current);
    this.#world.changed();
  }

  #show(shown: Shown, request: Request, { deferred = false } = {}): void {
    const msToResult = request.arrivedAt - this.#sentAt;
    this.#settle()?.resolve({
      ...shown,
      get text() {
        return shown.message?.text ?? "";
      },
      private: shown.message?.private ?? false,
      deferred,
      calls: this.calls,
      ms: this.#first?.ms ?? msToResult,
      msToResult,
      next: () => this.#world.until(() => this.#later.shift()),
    });
  }

  #giveUpAfter(ms: number, reason: string): void {
    if (!this.#waiting) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#expired = true;
      this.#world.record(this.action.summary, new Refusal(0, 0, `The bot ${reason}`, { blameless: this.troubled }));
      this.fail(reason);
    }, ms);
  }

  #settle() {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(this.#timer);
    this.#world.pending.delete(this);
    return waiting;
  }
}

type Shown = Pick<Answer, "type" | "message" | "modal" | "choices">;

export function draftOf({ uploads, body }: Request, data = body): Draft {
  return { body: parseBody(messageBody, data), uploads };
}

export function unknownInteraction(excuse?: { blameless: boolean }): Refusal {
  return new Refusal(404, Code.UnknownInteraction, "Unknown interaction", excuse);
}

export function invalidToken(): Refusal {
  return new Refusal(401, Code.InvalidWebhookToken, "Invalid Webhook Token");
}
