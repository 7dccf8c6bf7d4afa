import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { TLSSocket } from "node:tls";
import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import { Refusal } from "./errors.ts";
import type { Upload } from "./files.ts";
import type { Interaction } from "./interaction.ts";
import { tooLarge, type Uploads } from "./post.ts";
import { findRoute } from "./routes.ts";
import type { World } from "./world.ts";

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;
const RETRY_AFTER_SECONDS = 0.05;

export interface Request {
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: Uploads;
  /** When its last byte came, by `performance.now()`. */
  readonly arrivedAt: number;
}

interface Reply {
  readonly status: number;
  readonly body?: unknown;
}

/** The REST side of Discord. */
export function serveRest(world: World, incoming: IncomingMessage, response: ServerResponse): void {
  const { socket } = incoming;
  const death = world.faults.connections.use(socket);
  if (death) {
    for (const interaction of world.pending) interaction.troubled = true;
    if (death === "closed") socket.end();
    return;
  }
  const chunks: Buffer[] = [];
  incoming.on("data", (chunk) => chunks.push(chunk));
  incoming.on("end", async () => {
    const arrivedAt = performance.now();
    const reply = await replyTo(world, incoming, Buffer.concat(chunks), arrivedAt);
    if (reply) send(response, reply);
    else if (socket instanceof TLSSocket) socket.destroy();
    else socket.resetAndDestroy();
  });
}

/** Nothing stands for a reset connection. */
async function replyTo(world: World, incoming: IncomingMessage, bytes: Buffer, arrivedAt: number) {
  const [path = "", search] = (incoming.url ?? "").split("?");
  const refuse = (error: unknown, interaction?: Interaction): Reply => {
    const refusal = error instanceof Refusal ? error : new Refusal(500, 0, `The stand-in failed: ${error}`);
    const request = `${incoming.method} ${path}`;
    world.record(
      interaction ? `${request.replace(interaction.token, "…")} for ${interaction.action.summary}` : request,
      refusal,
    );
    if (!refusal.blameless) interaction?.fail(`was refused: ${refusal.message}`);
    return { status: refusal.status, body: { code: refusal.code, message: refusal.message } };
  };

  let found: ReturnType<typeof findRoute>;
  try {
    found = findRoute(incoming.method, path);
  } catch (error) {
    return refuse(error);
  }
  const { route, params } = found;
  const interaction = world.interactions.get(params.token);
  const carryOut = async (): Promise<Reply> => {
    try {
      if (route.needsBotToken) authorise(world, incoming.headers.authorization);
      if (params.application && params.application !== world.bot.id) {
        throw new Refusal(404, Code.UnknownApplication, "Unknown Application");
      }
      const contents = await decode(bytes, incoming.headers["content-type"] ?? "");
      const body = route.handle(world, params, { ...contents, query: new URLSearchParams(search), arrivedAt });
      return body ? { status: 200, body } : { status: 204 };
    } catch (error) {
      return refuse(error, interaction);
    }
  };

  world.requests[route.name] = (world.requests[route.name] ?? 0) + 1;
  if (interaction) interaction.calls++;
  const fault = world.faults.nextFor(route.name);
  if (!fault) return carryOut();
  if (interaction) interaction.troubled = true;
  const early = fault.after ? await carryOut() : undefined;
  if (fault.delayMs) await sleep(fault.delayMs, undefined, { ref: false });
  if (fault.failure === undefined) return early ?? carryOut();
  return fault.failure === "reset" ? undefined : failure(fault.failure);
}

function authorise(world: World, header: string | undefined): void {
  if (header === `Bot ${world.token}`) return;
  throw new Refusal(401, 0, "401: Unauthorized", { blameless: header !== undefined });
}

async function decode(bytes: Buffer, contentType: string): Promise<Pick<Request, "body" | "uploads">> {
  if (bytes.length > MAX_REQUEST_BYTES) throw tooLarge();
  const uploads = new Map<string, Upload>();
  let json = "";
  if (contentType.startsWith("multipart/form-data")) {
    const form = await new Response(bytes, { headers: { "content-type": contentType } }).formData();
    for (const [key, part] of form) {
      if (typeof part !== "string") {
        uploads.set(key.replace(/\D/g, ""), { name: part.name, data: new Uint8Array(await part.arrayBuffer()) });
      } else if (key === "payload_json") json = part;
    }
  } else json = bytes.toString();
  try {
    return { body: JSON.parse(json || "{}"), uploads };
  } catch {
    throw new Refusal(400, Code.RequestBodyContainsInvalidJSON, "The request body contains invalid JSON.");
  }
}

function failure(status: number): Reply {
  const wait = status === 429 ? { retry_after: RETRY_AFTER_SECONDS, global: false } : {};
  return { status, body: { code: 0, message: `${status}: ${STATUS_CODES[status]}`, ...wait } };
}

function send(response: ServerResponse, { status, body }: Reply): void {
  response.statusCode = status;
  if (status === 429) response.setHeader("retry-after", RETRY_AFTER_SECONDS);
  if (!body || Buffer.isBuffer(body)) response.end(body);
  else response.setHeader("content-type", "application/json").end(JSON.stringify(body));
}
