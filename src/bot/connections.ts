import { Agent, Dispatcher } from "undici";

/** Cloudflare, which fronts Discord, closes a connection after 400 idle seconds. Left alone, undici does after 4. */
const KEEP_IDLE_MS = 300_000;

const newPool = () => new Agent({ keepAliveTimeout: KEEP_IDLE_MS });

/**
 * Connections that stay open between requests, since a new one takes three round trips where an open one takes one.
 * discord.js drives them, so undici stays at the major version that it uses.
 */
export class Connections extends Dispatcher {
  #pool = newPool();

  override dispatch(options: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandlers): boolean {
    return this.#pool.dispatch(options, handler);
  }

  /** A router that has forgotten one connection has forgotten them all. What is in flight may still finish. */
  renew(): void {
    void this.#pool.close();
    this.#pool = newPool();
  }
}
