import type { Socket } from "node:net";

/** A forgotten connection swallows what is sent on it. A closed one ends as soon as it is used. */
export type Death = "forgotten" | "closed";

/** The connections that have carried a request. */
export class Connections {
  opened = 0;
  readonly #open = new Map<Socket, Death | undefined>();

  /** Notes that a request has come by `socket`, and says what became of the connection if it is dead. */
  use(socket: Socket): Death | undefined {
    if (!this.#open.has(socket)) {
      this.opened++;
      this.#open.set(socket, undefined);
      socket.once("close", () => this.#open.delete(socket));
    }
    return this.#open.get(socket);
  }

  kill(death: Death): void {
    for (const socket of this.#open.keys()) this.#open.set(socket, death);
  }
}
