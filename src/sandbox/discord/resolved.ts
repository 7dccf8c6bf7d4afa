import type { Channel } from "./channel.ts";
import { ImpossibleAction } from "./errors.ts";
import { attachmentPayload, type Upload } from "./files.ts";
import { memberPayload, rolePayload, userPayload } from "./people.ts";
import type { World } from "./world.ts";

/** An actor, user, role or channel. */
export interface Entity {
  readonly id: string;
}

type Kind = "user" | "role" | "channel";
type Table = "users" | "members" | "roles" | "channels" | "attachments";

/** Gathers the `resolved` part of an interaction: the details of all that the user picked or uploaded. */
export class Resolved {
  data: Partial<Record<Table, Record<string, object>>> | undefined;
  readonly #world: World;
  readonly #channel: Channel;

  constructor(world: World, channel: Channel) {
    this.#world = world;
    this.#channel = channel;
  }

  upload({ name, data }: Upload): string {
    const file = this.#world.files.store(name, Buffer.from(data));
    return this.#add("attachments", file.id, { ...attachmentPayload(file), ephemeral: true });
  }

  entity(kinds: readonly Kind[], idOrName: string, channelTypes?: readonly number[] | null): string {
    const { guild } = this.#channel;
    const among = <Found extends Entity & { name: string }>(kind: Kind, all: Map<string, Found>) =>
      kinds.includes(kind) ? (all.get(idOrName) ?? [...all.values()].find(({ name }) => name === idOrName)) : undefined;

    const member = among("user", guild.members);
    if (member) {
      this.#add("members", member.id, { ...memberPayload(member), user: undefined });
      return this.#add("users", member.id, userPayload(member));
    }
    const leaver = among("user", guild.formerMembers);
    if (leaver) return this.#add("users", leaver.id, userPayload(leaver));
    const role = among("role", guild.roles);
    if (role) return this.#add("roles", role.id, rolePayload(role));
    const channel = among("channel", guild.channels);
    if (channel && (!channelTypes?.length || channelTypes.includes(channel.type))) {
      return this.#add("channels", channel.id, channel.payload());
    }
    throw new ImpossibleAction(`There is no ${kinds.join(" or ")} called ${idOrName} to pick.`);
  }

  #add(table: Table, id: string, payload: object): string {
    this.data = { ...this.data, [table]: { ...this.data?.[table], [id]: payload } };
    return id;
  }
}
