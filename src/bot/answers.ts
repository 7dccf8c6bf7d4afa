import { MessageFlags, RESTJSONErrorCodes } from "discord.js";
import type { Logger } from "pino";
import type { Runtime } from "../commands/framework/context.ts";
import type { Content, Later } from "../commands/framework/reply.ts";
import type { Request } from "../commands/framework/request.ts";
import { isPublic, type Told } from "../commands/framework/tell.ts";
import type { Letter } from "../db/outbox.ts";
import { REFUSED_ANSWER } from "../views/delivery.ts";
import { isRefusal } from "./messages.ts";
import type { Outbox } from "./outbox.ts";
import { isThinking, type Responder } from "./responder.ts";

/** These say that the interaction has lapsed, and nothing against the message. */
const LAPSED: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.InvalidWebhookToken,
];

const isDeliberate = (error: unknown): boolean => isRefusal(error) && !LAPSED.includes(error.code);

export interface Answering {
  readonly request: Request;
  readonly told: Told;
  readonly send: Responder;
  /** Whether "thinking" has been sent already. */
  readonly begun: boolean;
  /** Does the slow work. */
  finish(later: Later): Promise<Content>;
  /** What to say of slow work that has failed. */
  excuse(error: unknown): Content;
  /** Called once it is known whether the caller has seen their answer. */
  readonly seen: ((wasSeen: boolean) => void) | undefined;
}

/**
 * Gives the function that sends an action's answer through its interaction. A letter leaves the outbox only when
 * Discord has taken or refused what it stands in for, so whatever is lost on the way is posted in the channel.
 */
export function answerSender({ store }: Runtime, outbox: Outbox, log: Logger) {
  const { messages } = outbox;
  const drop = (letter: Letter | undefined) => letter && store.bookkeeping(() => store.outbox.remove(letter.id));

  return async ({ request, told, send, begun, finish, excuse, seen }: Answering): Promise<void> => {
    const { shown, campaign } = told;
    const { later, followUp } = shown;
    const toTable = isPublic(shown.where, request.from);
    const waits = isThinking(shown);
    let messageId = toTable && shown.where === "in-place" ? request.messageId : undefined;

    function arrived({ message }: Content, letter: Letter | undefined, id: string | undefined): void {
      const { guildId, channelIds } = request;
      const at = id && channelIds[0] ? { guildId, channelId: channelIds[0], messageId: id } : undefined;
      if (at || letter) messages.arrived({ at, campaign, message, letter });
    }

    /** Gives whether Discord took it. */
    async function attempt(
      letter: Letter | undefined,
      sending: () => Promise<unknown>,
      ifRefused?: () => Promise<unknown>,
    ) {
      try {
        await sending();
        return true;
      } catch (error) {
        log.warn({ err: error }, "An answer did not reach Discord");
        if (!isDeliberate(error)) return false;
        drop(letter);
        await ifRefused?.().catch(() => undefined);
        return false;
      }
    }

    const first = () =>
      messages.editing(waits ? undefined : messageId, async () => {
        const wantsId = toTable && !waits && !messageId && Boolean(shown.message?.live || told.answer?.entry);
        const id = await send.first(shown, { wantsId });
        messageId ??= id;
        if (!waits) arrived(shown, told.answer, messageId);
      });

    async function replaceThinking(later: Later): Promise<void> {
      const content = await finish(later).catch((error: unknown) => ({ failure: excuse(error) }));
      if ("failure" in content) {
        const isPlaceholder = shown.where !== "in-place";
        await (isPlaceholder ? send.edit(content.failure) : send.followUp(content.failure, MessageFlags.Ephemeral));
        return;
      }
      await messages.editing(messageId, async () => {
        const { id } = await send.edit(content);
        if (toTable) arrived(shown.message ? shown : content, told.answer, id);
      });
    }

    /** A failure never replaces a message that already says something. */
    async function addTo(later: Later): Promise<unknown> {
      const content = await finish(later).catch((error: unknown) => ({ failure: excuse(error) }));
      if ("failure" in content) return send.followUp(content.failure, MessageFlags.Ephemeral);
      if (messageId && !messages.stillShows(messageId, shown.message)) return undefined;
      return messages.editing(messageId, () => send.edit({ ...content, notice: content.notice ?? shown.notice }));
    }

    let wasSeen = false;
    await outbox.holding([told.answer, told.followUp], async () => {
      const explain = () => send.first({ where: "private", notice: REFUSED_ANSWER });
      wasSeen = begun || (await attempt(told.answer, first, told.wrote ? explain : undefined));
      seen?.(wasSeen);
      if (wasSeen && waits && later) await attempt(told.answer, () => replaceThinking(later));
      if (!wasSeen || !followUp || (told.followUp && outbox.isBehindAnother(told.followUp))) return;
      await attempt(told.followUp, async () => arrived(followUp, told.followUp, (await send.followUp(followUp)).id));
    });
    if (wasSeen && !waits && later) await attempt(undefined, () => addTo(later));
  };
}
