import { MessageFlags, RESTJSONErrorCodes } from "discord.js";
import type { Logger } from "pino";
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

export interface Answering {
  readonly request: Request;
  readonly told: Told;
  readonly send: Responder;
  /** Does the slow work. */
  finish(later: Later): Promise<Content>;
  /** What to say of slow work that has failed. */
  excuse(error: unknown): Content;
  /** Called once it is known whether the caller has seen their answer. */
  readonly seen: ((wasSeen: boolean) => void) | undefined;
}

/**
 * Sends an action's answer through its interaction: the first response, the follow-up and what slow work gives. A
 * letter leaves the outbox only when Discord has taken or refused what it stands in for, so whatever is lost on the way
 * is posted in the channel.
 */
export async function sendAnswer(answering: Answering, outbox: Outbox, log: Logger): Promise<void> {
  const { request, told, send } = answering;
  const { messages } = outbox;
  const { shown, campaign } = told;
  const { later, followUp } = shown;
  const toTable = isPublic(shown.where, request.from);
  const thinks = isThinking(shown);
  /** The public message that shows the answer, once that is known. */
  let messageId = toTable && shown.where === "in-place" ? request.messageId : undefined;

  async function attempt(sending: () => Promise<unknown>, letter?: Letter): Promise<"taken" | "refused" | "lost"> {
    try {
      await sending();
      return "taken";
    } catch (error) {
      log.warn({ err: error }, "An answer did not reach Discord");
      if (!isRefusal(error) || LAPSED.includes(error.code)) return "lost";
      if (letter) outbox.drop(letter);
      return "refused";
    }
  }

  function arrived({ message }: Content, letter: Letter | undefined, id: string | undefined): void {
    const { guildId, channelIds } = request;
    const at = id && channelIds[0] ? { guildId, channelId: channelIds[0], messageId: id } : undefined;
    if (at || letter) messages.arrived({ at, campaign, message, letter });
  }

  const respond = () =>
    messages.editing(messageId, async () => {
      const wantsId = toTable && !messageId && Boolean(shown.message?.live || told.answer?.entry);
      const id = await send.first(shown, { wantsId });
      messageId ??= id;
      arrived(shown, told.answer, messageId);
    });

  /** Gives nothing if it fails. The caller is told why, though never in place of a message that says something. */
  async function outcomeOf(work: Later): Promise<Content | undefined> {
    try {
      return await answering.finish(work);
    } catch (error) {
      const excuse = answering.excuse(error);
      await (thinks && shown.where !== "in-place" ? send.edit(excuse) : send.followUp(excuse, MessageFlags.Ephemeral));
      return undefined;
    }
  }

  async function replaceThinking(work: Later): Promise<void> {
    const content = await outcomeOf(work);
    if (!content) return;
    await messages.editing(messageId, async () => {
      const { id } = await send.edit(content);
      if (toTable) arrived(shown.message ? shown : content, told.answer, id);
    });
  }

  async function addToResponse(work: Later): Promise<void> {
    const content = await outcomeOf(work);
    if (!content || (messageId && !messages.stillShows(messageId, shown.message))) return;
    await messages.editing(messageId, () => send.edit({ ...content, notice: content.notice ?? shown.notice }));
  }

  async function follow(content: Content, letter: Letter | undefined): Promise<void> {
    if (letter && outbox.isBehindAnother(letter)) return;
    arrived(content, letter, (await send.followUp(content)).id);
  }

  const wasSeen = await outbox.holding([told.answer, told.followUp], async () => {
    const first = await attempt(thinks ? () => send.first(shown) : respond, told.answer);
    if (first === "refused" && told.wrote)
      await attempt(() => send.first({ where: "private", notice: REFUSED_ANSWER }));
    answering.seen?.(first === "taken");
    if (first !== "taken") return false;
    if (later && thinks) await attempt(() => replaceThinking(later), told.answer);
    if (followUp) await attempt(() => follow(followUp, told.followUp), told.followUp);
    return true;
  });
  if (wasSeen && later && !thinks) await attempt(() => addToResponse(later));
}
