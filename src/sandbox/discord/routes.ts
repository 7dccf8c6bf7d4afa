import { RESTJSONErrorCodes as Code } from "discord-api-types/v10";
import * as z from "zod";
import { editPost, reachChannel, reachGuild, reachPost, readPost, sendPost } from "./channel-access.ts";
import { parseBody, Refusal } from "./errors.ts";
import type { Request } from "./http.ts";
import { draftOf, type Interaction, invalidToken, unknownInteraction } from "./interaction.ts";
import { memberPayload, userPayload } from "./people.ts";
import type { World } from "./world.ts";

type Params = Record<
  "application" | "interaction" | "token" | "guild" | "user" | "channel" | "message" | "file",
  string
>;
/** Returns the JSON or bytes to send back, or nothing for a 204. */
type Handler = (world: World, params: Params, request: Request) => unknown;

function route(method: string, path: string, handle: Handler) {
  const prefix = path.startsWith("/attachments") ? "" : "/api/v10";
  const pattern = new RegExp(`^${prefix}${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`);
  return { method, pattern, handle, needsBotToken: prefix !== "" && path !== "/gateway" && !path.includes(":token") };
}

const RESPONSE = "/webhooks/:application/:token/messages/:message";
const MESSAGE = "/channels/:channel/messages/:message";
const COMMANDS = "/applications/:application/commands";

const ROUTES = {
  callback: route("POST", "/interactions/:interaction/:token/callback", (world, params, request) => {
    const interaction = world.interactions.get(params.token);
    if (interaction?.id !== params.interaction) throw unknownInteraction();
    return interaction.respond(request);
  }),
  followUp: route("POST", "/webhooks/:application/:token", (world, { token }, request) =>
    webhook(world, token).followUp(request).payload(),
  ),
  editReply: route("PATCH", RESPONSE, (world, { token, message }, request) =>
    webhook(world, token).edit(message, request).payload(),
  ),
  getReply: route("GET", RESPONSE, (world, { token, message }) => webhook(world, token).find(message).payload()),
  deleteReply: route("DELETE", RESPONSE, (world, { token, message }) => webhook(world, token).find(message).delete()),

  sendMessage: route("POST", "/channels/:channel/messages", (world, { channel }, request) =>
    sendPost(world, reachChannel(world, channel), draftOf(request)).payload(),
  ),
  editMessage: route("PATCH", MESSAGE, (world, { channel, message }, request) =>
    editPost(reachPost(world, channel, message), draftOf(request)).payload(),
  ),
  getMessage: route("GET", MESSAGE, (world, { channel, message }) =>
    readPost(reachPost(world, channel, message)).payload(),
  ),
  deleteMessage: route("DELETE", MESSAGE, (world, { channel, message }) => reachPost(world, channel, message).delete()),
  getChannel: route("GET", "/channels/:channel", (world, { channel }) => reachChannel(world, channel).payload()),

  getGuild: route("GET", "/guilds/:guild", (world, { guild }) => reachGuild(world, guild).payload()),
  getMember: route("GET", "/guilds/:guild/members/:user", (world, { guild, user }) => {
    const member = reachGuild(world, guild).members.get(user);
    if (!member) throw new Refusal(404, Code.UnknownMember, "Unknown Member", { blameless: true });
    return memberPayload(member);
  }),
  listGuilds: route("GET", "/users/@me/guilds", (world, _, { query }) => listGuilds(world, query)),
  getSelf: route("GET", "/users/@me", (world) => userPayload(world.bot)),
  getGateway: route("GET", "/gateway/bot", (world) => world.gateway.advice()),
  findGateway: route("GET", "/gateway", (world) => ({ url: world.gateway.url })),
  putCommands: route("PUT", COMMANDS, (world, _, { body }) => world.commands.replace(body)),
  getCommands: route("GET", COMMANDS, (world) => world.commands.registered),

  download: route("GET", "/attachments/:file/:name", (world, { file }) => {
    const found = world.files.find(file);
    if (!found) throw new Refusal(404, 0, "This content is no longer available.");
    return found.bytes;
  }),
};

export type RouteName = keyof typeof ROUTES;

const NAMED_ROUTES = Object.entries(ROUTES).map(([name, rest]) => ({ name: name as RouteName, ...rest }));

export function findRoute(method: string | undefined, path: string) {
  for (const route of NAMED_ROUTES) {
    const match = route.method === method && route.pattern.exec(path.replaceAll("%40", "@"));
    if (match) return { route, params: (match.groups ?? {}) as Params };
  }
  throw new Refusal(404, 0, "404: Not Found");
}

function webhook(world: World, token: string): Interaction {
  const interaction = world.interactions.get(token);
  if (!interaction) throw invalidToken();
  return interaction;
}

const guildPage = z.object({
  after: z.coerce.bigint().default(0n),
  limit: z.coerce.number().min(1).max(200).default(200),
});

function listGuilds(world: World, query: URLSearchParams): object[] {
  const { after, limit } = parseBody(guildPage, Object.fromEntries(query));
  return [...world.guilds.values()]
    .filter(({ id, hasBot }) => hasBot && BigInt(id) > after)
    .sort((one, other) => Number(BigInt(one.id) - BigInt(other.id)))
    .slice(0, limit)
    .map(({ id, name, everyone }) => ({
      id,
      name,
      icon: null,
      features: [],
      permissions: String(everyone.permissions),
    }));
}
