import { GatewayOpcodes } from "discord-api-types/v10";
import type { WebSocket } from "ws";
import type { Guild } from "./guild.ts";

const EVENTS_KEPT = 1024;

/** One shard's stream of events. It outlives its socket, so that a resume can replay what was missed. */
export class Session {
  readonly id: string;
  readonly shardId: number;
  readonly shardCount: number;
  readonly wantsGuilds: boolean;
  socket: WebSocket | undefined;
  /** Whether the bot is there, or is thought to be on its way back. */
  expected = true;
  #sequence = 0;
  readonly #frames: string[] = [];

  constructor(id: string, socket: WebSocket, [shardId, shardCount]: [number, number], wantsGuilds: boolean) {
    this.id = id;
    this.socket = socket;
    this.shardId = shardId;
    this.shardCount = shardCount;
    this.wantsGuilds = wantsGuilds;
  }

  get connected(): boolean {
    return this.socket !== undefined;
  }

  serves(guild: Guild): boolean {
    return this.shardCount === 1 || guild.shard(this.shardCount) === this.shardId;
  }

  dispatch(event: string, json: string): void {
    const frame = `{"op":${GatewayOpcodes.Dispatch},"t":"${event}","s":${++this.#sequence},"d":${json}}`;
    this.#frames[this.#sequence % EVENTS_KEPT] = frame;
    this.socket?.send(frame);
  }

  /** Sends all that came after the last event seen, unless too much of it has been forgotten. */
  resume(socket: WebSocket, lastSeen: number): boolean {
    if (lastSeen > this.#sequence || this.#sequence - lastSeen > EVENTS_KEPT) return false;
    this.socket = socket;
    this.expected = true;
    for (let next = lastSeen + 1; next <= this.#sequence; next++) socket.send(this.#frames[next % EVENTS_KEPT] ?? "");
    return true;
  }
}
