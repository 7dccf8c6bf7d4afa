import { GatewayCloseCodes } from "discord-api-types/v10";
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

/** Ways to make Discord misbehave. What a bot cannot help doing as a result is never counted as a violation. */
export class Faults {
  #queue: Fault[] = [];
  #doubleDeliveries = 0;
  readonly #gateway: Gateway;

  constructor(gateway: Gateway) {
    this.#gateway = gateway;
  }

  /** `fail("callback", 502, { after: true })`. discord.js tries a 5xx or a reset four times in all. */
  fail(route: RouteName, failure: Failure, { times = 1, after = false }: Timing = {}): void {
    this.#queue.push({ route, failure, times, after });
  }

  /** Holds the next request up. A first response held past three seconds comes too late. */
  delay(route: RouteName, delayMs: number, { times = 1, after = false }: Timing = {}): void {
    this.#queue.push({ route, delayMs, times, after });
  }

  /** Sends the next interaction to the bot twice. */
  deliverTwice(): void {
    this.#doubleDeliveries++;
  }

  /** Drops every shard's connection. What happens meanwhile is replayed when the bot resumes. */
  dropGateway(): void {
    this.#gateway.disconnect(GatewayCloseCodes.UnknownError, { fatal: false });
  }

  /** Ends every shard's session with a close code, such as 4004 for a token that has been reset. */
  closeGateway(code: number): void {
    this.#gateway.disconnect(code, { fatal: true });
  }

  /** Calls off the faults that have not happened yet. */
  clear(): void {
    this.#queue = [];
    this.#doubleDeliveries = 0;
  }

  nextFor(route: RouteName): Fault | undefined {
    const fault = this.#queue.find((each) => each.route === route);
    if (fault && --fault.times <= 0) this.#queue = this.#queue.filter((each) => each !== fault);
    return fault;
  }

  nextDeliveryCount(): number {
    if (this.#doubleDeliveries === 0) return 1;
    this.#doubleDeliveries--;
    return 2;
  }
}
