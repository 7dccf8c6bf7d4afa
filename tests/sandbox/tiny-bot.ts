import { once } from "node:events";
import { Client, Events, GatewayIntentBits, Routes } from "discord.js";
import { onTestFinished } from "vitest";
import { Clock } from "../../src/sandbox/clock.ts";
import { StandIn } from "../../src/sandbox/discord/stand-in.ts";
import { servePage } from "../../src/sandbox/page-server.ts";
import { gatherParty } from "../../src/sandbox/party.ts";

const described = (entry) => ({ description: "A thing", ...entry });

const COMMANDS = [
  { name: "go" },
  { name: "manage", default_member_permissions: "32" },
  {
    name: "hero",
    options: [
      {
        type: 1,
        name: "add",
        options: [
          { type: 3, name: "name", required: true, max_length: 10, autocomplete: true },
          { type: 4, name: "level", min_value: 1, max_value: 20 },
          { type: 3, name: "tier", choices: [{ name: "Modest", value: "modest" }] },
          { type: 5, name: "alive" },
          { type: 6, name: "player" },
          { type: 7, name: "home", channel_types: [0] },
          { type: 8, name: "role" },
          { type: 11, name: "file" },
        ].map(described),
      },
      { type: 2, name: "bond", options: [described({ type: 1, name: "break" })] },
    ].map(described),
  },
].map(described);

export const row = (...components) => ({ type: 1, components });
export const button = (id, extra = {}) => ({ type: 2, style: 1, custom_id: id, label: id, ...extra });
export const options = (...labels) => labels.map((label) => ({ label, value: label.toLowerCase() }));
export const select = (extra = {}) => ({ type: 3, custom_id: "pick", options: options("Oak", "Ash"), ...extra });
export const label = (text, component) => ({ type: 18, label: text, component });
export const textInput = (id, extra = {}) => ({ type: 4, style: 1, custom_id: id, ...extra });
export const form = (...components) => ({ custom_id: "form", title: "Form", components });
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));

export function tinyClient(discord, settings = {}) {
  return new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl }, ...settings });
}

/** A real discord.js client. It answers as `handle` says; `errors` holds what that threw. */
export async function connectBot(discord, settings = {}) {
  const client = tinyClient(discord, settings);
  const bot = { client, errors: [], handle: (interaction) => interaction.reply("Done") };
  client.on(Events.InteractionCreate, async (interaction) => {
    try {
      await bot.handle(interaction);
    } catch (error) {
      bot.errors.push(error);
    }
  });
  await Promise.all([once(client, Events.ClientReady), client.login(discord.token)]);
  await client.rest.put(Routes.applicationCommands(discord.applicationId), { body: COMMANDS });
  return bot;
}

/** A stand-in with one server, two members and a tiny bot, all closed when the test ends. */
export async function openTable(settings = {}) {
  const discord = await StandIn.start(settings);
  const guild = discord.addGuild("Stonetop");
  const [ana, ben] = [guild.addMember("Ana"), guild.addMember("Ben", { manageServer: true })];
  const bot = await connectBot(discord);
  onTestFinished(async () => {
    await bot.client.destroy();
    await discord.close();
  });

  /** Has the bot answer `/go` with this message. */
  const show = (message) => {
    bot.handle = (interaction) => interaction.reply(message);
    return ana.command("go");
  };

  /** Does something as a user, and gives the interaction as the bot got it, still unanswered. */
  const intercept = (act) =>
    new Promise((resolve, reject) => {
      bot.handle = resolve;
      act().catch((error) => error.name === "NoAnswer" || reject(error));
    });

  /** A request with none of discord.js's checks or retries. */
  const request = async (method, path, body?, headers = { authorization: `Bot ${discord.token}` }) => {
    const response = await fetch(`${discord.apiUrl}/v10${path}`, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, ...JSON.parse((await response.text()) || "{}") };
  };
  const callback = ({ id, token }, type, data?) =>
    request("POST", `/interactions/${id}/${token}/callback`, { type, data });

  return { discord, guild, ana, ben, bot, show, intercept, request, callback };
}

/** The demo's page with a tiny bot in place of the real one, stopped when the test ends. */
export async function openTinyDemo() {
  const clock = new Clock();
  const { discord, bot } = await openTable({ now: clock.now });
  const { url, stop } = await servePage(discord, gatherParty(discord), clock, 0);
  onTestFinished(stop);
  return { url, bot };
}
