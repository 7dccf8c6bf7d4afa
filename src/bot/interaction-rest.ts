import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIMessage,
  DiscordAPIError,
  HTTPError,
  type RawFile,
  REST,
  RESTJSONErrorCodes,
  type RESTOptions,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord.js";
import { Connections } from "./connections.ts";

/** Well inside the time for which Cloudflare, and most routers, keep an idle connection. */
export const KEEP_WARM_MS = 120_000;

/** Three attempts this far apart can all arrive within the three seconds that Discord allows a first response. */
const ATTEMPTS = 3;
const LATE_MS = 800;
const GIVE_UP_MS = 2000;

/** What is needed to answer an interaction. */
export interface Addressed {
  readonly id: string;
  readonly token: string;
  readonly application_id: string;
}

const cameFromDiscord = (error: unknown) => error instanceof DiscordAPIError || error instanceof HTTPError;

/** An earlier attempt arrived, and only its receipt was lost. */
function unlessDelivered(error: unknown): undefined {
  const delivered = RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
  if (!(error instanceof DiscordAPIError && error.code === delivered)) throw error;
}

/**
 * discord.js's REST client for the requests that carry an interaction's token, which someone is waiting on. It has no
 * bot token. Discord exempts these from its global limit, which the bot's own client would count them against.
 */
export class InteractionRest extends REST {
  readonly #connections: Connections;

  constructor(options: Partial<RESTOptions>) {
    const agent = new Connections();
    super({
      ...options,
      agent,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // Each edit or follow-up leaves a queue behind, keyed by its interaction's token.
      handlerSweepInterval: 60_000,
    });
    this.#connections = agent;
  }

  /** Opens a connection, or keeps one from going idle, with Discord's cheapest request. */
  async keepWarm(): Promise<void> {
    await this.#insist((signal) => this.get(Routes.gateway(), { auth: false, signal }));
  }

  /**
   * Settles once Discord has an interaction's first response, and throws if that was refused or lost. With `wantsId`,
   * gives the id of the message that it made or changed, unless Discord cannot be got to say.
   */
  async respond(to: Addressed, body: object, files?: RawFile[], { wantsId = false } = {}): Promise<string | undefined> {
    const route = Routes.interactionCallback(to.id, to.token);
    const query = wantsId ? new URLSearchParams({ with_response: "true" }) : undefined;
    const receipt = await this.#insist((signal) =>
      this.post(route, { auth: false, body, files, query, signal }).catch(unlessDelivered),
    );
    if (!wantsId) return undefined;
    return receipt
      ? (receipt as RESTPostAPIInteractionCallbackWithResponseResult).interaction.response_message_id
      : this.#findResponse(to);
  }

  close(): void {
    this.clearHandlerSweeper();
    this.clearHashSweeper();
    this.#connections.renew();
  }

  #findResponse({ application_id, token }: Addressed): Promise<string | undefined> {
    const route = Routes.webhookMessage(application_id, token);
    return this.get(route, { auth: false, signal: AbortSignal.timeout(GIVE_UP_MS) }).then(
      (message) => (message as APIMessage).id,
      () => undefined,
    );
  }

  /**
   * Sends a request that is safe to repeat, and again on a fresh connection if its socket fails or its receipt is late.
   * discord.js would wait fifteen seconds on a dead connection, and does not try a closed one again.
   */
  async #insist<T>(send: (signal: AbortSignal) => Promise<T>, attempts = ATTEMPTS): Promise<T> {
    const sent = send(AbortSignal.timeout(GIVE_UP_MS));
    if (attempts === 1) return sent;
    const heard = sent.then(() => true, cameFromDiscord);
    if (await Promise.race([heard, sleep(LATE_MS, false, { ref: false })])) return sent;
    this.#connections.renew();
    const resent = this.#insist(send, attempts - 1);
    return Promise.any([sent, resent]).catch(() => resent);
  }
}
