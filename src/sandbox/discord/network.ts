import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo, Server as Listener } from "node:net";
import { atDistance } from "./distance.ts";

/** Cloudflare's limit. It is not announced in any header. */
export const CLOSES_IDLE_AFTER_MS = 400_000;

export interface NetworkSettings {
  /** How far away Discord is just now, there and back, in ms. */
  roundTrip?: () => number;
  /** A certificate for 127.0.0.1 and its key, to serve HTTPS and WSS. */
  tls?: { key: string; cert: string };
  /** How long a connection may lie idle, in ms. */
  closesIdleAfter?: number;
}

export interface Network {
  readonly server: Server;
  /** Where the bot finds the server, such as `http://127.0.0.1:4000`. */
  readonly origin: string;
  close(): Promise<void>;
}

async function portOf(listener: Listener): Promise<number> {
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return (listener.address() as AddressInfo).port;
}

/** A web server on loopback, made to seem as far off as the settings say. */
export async function openNetwork({ roundTrip, tls, closesIdleAfter }: NetworkSettings): Promise<Network> {
  const options = { keepAliveTimeout: 0 };
  const server = tls ? createSecureServer({ ...options, ...tls }) : createServer(options);
  server.setTimeout(closesIdleAfter ?? CLOSES_IDLE_AFTER_MS);
  const port = await portOf(server);
  const distance = roundTrip ? atDistance(port, roundTrip) : undefined;
  return {
    server,
    origin: `${tls ? "https" : "http"}://127.0.0.1:${distance ? await portOf(distance) : port}`,
    async close() {
      distance?.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
