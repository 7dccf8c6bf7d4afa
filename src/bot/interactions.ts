import Sqlite from "better-sqlite3";
import { type APIApplicationCommandAutocompleteInteraction, type Client, InteractionType } from "discord.js";
import type { Logger } from "pino";
import type { Context, Runtime } from "../commands/framework/context.ts";
import { type Again, type Later, type Prepare, refuse } from "../commands/framework/reply.ts";
import { neverActing } from "../commands/framework/slow-work.ts";
import { tell } from "../commands/framework/tell.ts";
import { transact } from "../commands/framework/transact.ts";
import { Refusal } from "../domain/refusal.ts";
import { retyped } from "../views/delivery.ts";
import { linker } from "../views/mentions.ts";
import type { Choice } from "../views/message.ts";
import { sendAnswer } from "./answers.ts";
import type { InteractionRest } from "./interaction-rest.ts";
import type { Outbox } from "./outbox.ts";
import { attachable, objectionTo } from "./permissions.ts";
import type { RateLimit } from "./rate-limit.ts";
import type { CommandIds } from "./registration.ts";
import { type GuildInteraction, invocationOf, requestOf } from "./request.ts";
import { type Responder, responder } from "./responder.ts";
import { commandRoute, controlRoute, suggestionRoute } from "./routes.ts";
import { type Asked, SecondTries } from "./second-tries.ts";
import { digestOfTyped, Unanswered } from "./unanswered.ts";

/** One interaction, on its way to being answered. */
interface Exchange {
  readonly interaction: GuildInteraction;
  readonly send: Responder;
  /** Those of its transactions so far, whether or not they committed. */
  readonly contexts: Context[];
}

/** Runs each interaction in one transaction, and sends the answer once that has committed. */
export function interactionListener(
  client: Client,
  rest: InteractionRest,
  runtime: Runtime,
  outbox: Outbox,
  commandIds: CommandIds,
  rateLimit: RateLimit,
  log: Logger,
) {
  const secondTries = new SecondTries(runtime);
  const unanswered = new Unanswered(runtime);

  function explain(error: unknown): string {
    if (error instanceof Refusal) return error.message;
    log.error({ err: error }, "An action failed");
    return error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN)/.test(error.code)
      ? "Nothing was saved: the bot's disk is full or cannot be written to. Tell whoever hosts it, then try again."
      : "Something went wrong on my side, and nothing was saved. Try again, or tell whoever hosts the bot.";
  }

  function suggestions(interaction: GuildInteraction & APIApplicationCommandAutocompleteInteraction): Choice[] {
    try {
      if (objectionTo(client, interaction)) return [];
      const { path, options } = invocationOf(interaction.data);
      const name = options.find((option) => "focused" in option && option.focused)?.name ?? "";
      const { game, handle } = suggestionRoute(path, name);
      return transact(runtime, requestOf(client, interaction), game, handle);
    } catch (error) {
      explain(error);
      return [];
    }
  }

  function askedIn(interaction: GuildInteraction): Asked {
    const { type, data, member } = interaction;
    const request = requestOf(client, interaction);
    const tooMany = rateLimit.tooMany(member.user.id);
    if (tooMany) throw new Refusal(tooMany);
    if (!("custom_id" in data)) {
      const { path } = invocationOf(data);
      return { name: path, route: commandRoute(path), request };
    }
    const name = data.custom_id;
    const form = type === InteractionType.ModalSubmit ? secondTries.formSent(name, request) : undefined;
    return secondTries.resume(name, request) ?? { name, route: controlRoute(name), request, form };
  }

  const excuse = (error: unknown) => refuse(explain(error));

  /** Throws only if nothing was committed. `typed` is the digest of a command or form: a button has its own guard. */
  function carryOut(exchange: Exchange, asked: Asked, typed?: string): Promise<unknown> {
    const { route, request } = asked;
    const { interaction, send, contexts } = exchange;
    const take: Again = (handle) =>
      transact(runtime, request, route.game, (ctx) => {
        contexts.push(ctx);
        return handle(ctx);
      });
    const told = take((ctx) => {
      const reply = route.handle(ctx);
      return "form" in reply ? reply : tell(ctx, reply, { kind: "post", answers: typed ?? null });
    });
    if ("form" in told) {
      secondTries.opened(told.form, request);
      return send.first(told);
    }

    const { prepare } = told.shown;
    if (prepare) return carryOutOnceReady(exchange, asked, prepare, typed);
    const finish = async (later: Later) => attachable(interaction.app_permissions, await later(neverActing(take)));
    const seen = typed && told.wrote ? unanswered.add(typed, told.shown) : undefined;
    return sendAnswer({ request, told, send, finish, excuse, seen }, outbox, log);
  }

  async function carryOutOnceReady(exchange: Exchange, asked: Asked, prepare: Prepare, typed?: string) {
    const { send } = exchange;
    await send.first({ where: "public" });
    const thinking = { ...exchange, send: { ...send, first: async () => undefined } };
    try {
      return carryOut(thinking, { ...asked, route: { ...asked.route, handle: await prepare() } }, typed);
    } catch (error) {
      return send.edit(excuse(error));
    }
  }

  async function answer(interaction: GuildInteraction): Promise<unknown> {
    const contexts: Context[] = [];
    const send = responder(rest, interaction, () =>
      linker(commandIds, () => contexts.flatMap((ctx) => ctx.usersTexts)),
    );
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      return send.suggest(suggestions(interaction));
    }

    let asked: Asked | undefined;
    try {
      const objection = objectionTo(client, interaction);
      if (objection) return send.first({ where: "private", notice: { text: objection } });
      asked = askedIn(interaction);
      const isPress = interaction.type === InteractionType.MessageComponent && !asked.insisted;
      const typed = isPress ? undefined : digestOfTyped(asked);
      const lost = typed && !asked.insisted && unanswered.has(typed) && (await unanswered.lostResult(typed));
      if (lost) return send.first({ where: "private", ...retyped(lost.message, secondTries.toInsist(asked)) });
      // Not awaited: once an action has committed, no failure to send it may be answered as if it had not.
      return carryOut({ interaction, send, contexts }, asked, typed);
    } catch (error) {
      const { notice } = excuse(error);
      const buttons = asked && secondTries.toCorrect(asked);
      return send.first({ where: "private", notice: notice && { ...notice, buttons } });
    }
  }

  return async (interaction: GuildInteraction): Promise<void> => {
    if (rateLimit.isRepeat(interaction.id)) return;
    await answer(interaction).catch((error: unknown) => log.warn({ err: error }, "An answer did not reach Discord"));
  };
}
