import { ApplicationIntegrationType, GatewayDispatchEvents, InteractionContextType } from "discord-api-types/v10";
import type { Answer } from "./answer.ts";
import { NoAnswer } from "./errors.ts";
import { type Action, Interaction } from "./interaction.ts";
import { memberPayload } from "./people.ts";
import type { World } from "./world.ts";

/** Sends a user's action to the bot, and waits for its result to show. */
export function deliver(world: World, action: Action): Promise<Answer> {
  const sessions = world.gateway.serving(action.channel.guild).filter((session) => session.expected);
  if (sessions.length === 0) throw new NoAnswer(`${action.summary}: the bot is offline`);
  const interaction = new Interaction(world, action);
  const copies = world.faults.nextDeliveryCount();
  interaction.troubled = copies > 1 || sessions.some((session) => !session.connected);
  world.interactions.set(interaction.token, interaction);
  const data = payload(world, interaction);
  world.faults.nextGarble()?.(data);
  const json = JSON.stringify(data);
  interaction.markSent();
  for (let copy = 0; copy < copies; copy++) {
    for (const session of sessions) session.dispatch(GatewayDispatchEvents.InteractionCreate, json);
  }
  return interaction.answer;
}

function payload(world: World, { id, token, action }: Interaction): Record<string, unknown> {
  const { kind, member, channel, data, message } = action;
  const { guild } = channel;
  const permissions = String(channel.permissionsOf(member));
  return {
    id,
    token,
    type: kind,
    version: 1,
    application_id: world.bot.id,
    data,
    message: message?.post.payload(message),
    guild_id: guild.id,
    guild: { id: guild.id, locale: "en-GB", features: [] },
    channel_id: channel.id,
    channel: { ...channel.payload(), permission_overwrites: undefined, permissions },
    member: { ...memberPayload(member), permissions },
    app_permissions: String(channel.permissionsOf(guild.bot)),
    locale: "en-GB",
    guild_locale: "en-GB",
    context: InteractionContextType.Guild,
    entitlements: [],
    authorizing_integration_owners: { [ApplicationIntegrationType.GuildInstall]: guild.id },
    attachment_size_limit: world.attachmentSizeLimit,
  };
}
