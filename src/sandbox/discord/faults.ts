import { GatewayCloseCodes } from "discord-api-types/v10";
import { Connections, type Death } from "./connections.ts";
import type { Gateway } from "./gateway.ts";
import type { RouteName } from "./routes.ts";

/** An HTTP status such as 429 or 502, or a connection reset. */
type Failure = number | "reset";

interface Timing {
  /** How many requests in a row are affected. By default, one. */
  times?: number;
  /** Whether the request takes effect first, so that only Discord's answer to it is lost or late. */
  after?: boolean;
}

interface Fault extends Required<Timing> {
  readonly route: RouteName;
  readonly failure?: Failure;
  readonly delayMs?: number;
}

/** Changes an interaction's payload in place. */
type Garble = (payload: Record<string, unknown>) => void;

/** Ways to make Discord misbehave. What a bot cannot help doing as a result is never counted as a violation. */
export class Faults {
  readonly connections = new Connections();
  #queue: Fault[] = [];
  #garbles: Garble[] = [];
  #doubleDeliveries = 0;
  readonly #gateway: Gateway;

  constructor(gateway: Gateway) {
    this.#gateway = gateway;
  }

  /** `fail("callback", 502, { after: true })`. discord.js tries a 5xx or a reset four times in all. */
  fail(route: RouteName, failure: Failure, { times = 1, after = false }: Timing = {}): void {
    this.#queue.push({ route, failure, times, after });
  }

  /** Holds the next request up. A first response held for long is sent again, twice at most. */
  delay(route: RouteName, delayMs: number, { times = 1, after = false }: Timing = {}): void {
    this.#queue.push({ route, delayMs, times, after });
  }

  /** Kills every connection that is open for requests, without the bot's knowing. New ones work. */
  killConnections(death: Death): void {
    this.connections.kill(death);
  }

  /** Spoils the next interaction on its way to the bot. */
  garble(change: Garble): void {
    this.#garbles.push(change);
  }

  /** Sends the next interaction to the bot twice. */
  deliverTwice(): void {
    this.#doubleDeliveries++;
  }

  /** Drops every shard's connection. What happens meanwhile is replayed when the bot resumes. */
  dropGateway(): void {
    this.#gateway.disconnect(GatewayCloseCodes.UnknownError, { fatal: false });
  }

  /** Keeps one shard from connecting, or drops it and keeps it out, until the returned function is called. */
  holdShard(shardId: number): () => void {
    return this.#gateway.hold(shardId);
  }

  /** Ends every shard's session with a close code, such as 4004 for a token that has been reset. */
  closeGateway(code: number): void {
    this.#gateway.disconnect(code, { fatal: true });
  }

  /** Calls off the faults that have not happened yet. */
  clear(): void {
    this.#queue = [];
    this.#garbles = [];
    this.#doubleDeliveries = 0;
  }

  nextFor(route: RouteName): Fault | undefined {
    const fault = this.#queue.find((each) => each.route === route);
    if (fault && --fault.times <= 0) this.#queue = this.#queue.filter((each) => each !== fault);
    return fault;
  }

  nextGarble(): Garble | undefined {
    return this.#garbles.shift();
  }

  nextDeliveryCount(): number {
    if (this.#doubleDeliveries === 0) return 1;
    this.#doubleDeliveries--;
    return 2;
  }
}
