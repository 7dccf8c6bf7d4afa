import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { json } from "node:stream/consumers";
import type { Clock } from "./clock.ts";
import type { StandIn } from "./discord/stand-in.ts";
import type { Party } from "./party.ts";
import { Seat } from "./seat.ts";
import { pageAction } from "./wire.ts";

/** The bundle is in dist whether this module runs from there or from src. */
const BUNDLE = new URL("../../dist/sandbox/page/", import.meta.url);
const MAX_ACTION_BYTES = 16 * 1024 * 1024;

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

const HEADERS = new Map([
  ["content-security-policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"],
  ["cross-origin-resource-policy", "same-origin"],
  ["x-content-type-options", "nosniff"],
  ["cache-control", "no-store"],
]);

export interface Served {
  readonly url: string;
  stop(): Promise<void>;
}

/** Serves the demo's page on loopback, and carries out what is done on it. */
export async function servePage(discord: StandIn, party: Party, clock: Clock, port: number): Promise<Served> {
  const bundle = await readdir(BUNDLE);

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    response.setHeaders(HEADERS);
    if (!isOwnPage(request)) return response.writeHead(403).end("The demo answers only its own page.");
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://127.0.0.1");
    const seat = new Seat(party, clock, searchParams);
    switch (`${request.method} ${pathname}`) {
      case "GET /view":
        return sendJson(response, 200, seat.view());
      case "GET /changes":
        return streamChanges(discord, response);
      case "POST /act": {
        const fits = Number(request.headers["content-length"]) <= MAX_ACTION_BYTES;
        if (!fits) return sendJson(response, 413, { problem: "That is too large to upload." });
        const action = pageAction.safeParse(await json(request).catch(() => undefined));
        if (!action.success) return sendJson(response, 400, { problem: "The demo did not understand that." });
        return sendJson(response, 200, await seat.act(action.data));
      }
      case "GET /file": {
        const file = seat.file(searchParams.get("id"));
        if (!file) return response.writeHead(404).end();
        const type = file.contentType ?? "application/octet-stream";
        return response.writeHead(200, { "content-type": type, "content-disposition": "attachment" }).end(file.bytes);
      }
      default: {
        const name = pathname.slice(1) || "index.html";
        if (!bundle.includes(name)) return response.writeHead(404).end();
        const bytes = await readFile(new URL(name, BUNDLE));
        return response.writeHead(200, { "content-type": CONTENT_TYPES[extname(name)] }).end(bytes);
      }
    }
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error) => sendJson(response, 500, { problem: `The demo failed: ${error}` }));
  }).listen(port, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** The Host check stops DNS rebinding; the Origin check stops another site's page from acting here. */
function isOwnPage({ method, headers: { host, origin }, socket }: IncomingMessage): boolean {
  if (host !== `127.0.0.1:${socket.localPort}` && host !== `localhost:${socket.localPort}`) return false;
  return origin === undefined ? method === "GET" : origin === `http://${host}`;
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

function streamChanges(discord: StandIn, response: ServerResponse): void {
  const announce = () => response.write("data: changed\n\n");
  response.writeHead(200, { "content-type": "text/event-stream" }).on("close", discord.watch(announce));
  announce();
}
