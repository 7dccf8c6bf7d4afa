import { PermissionFlagsBits } from "discord-api-types/v10";

export type Permission = keyof typeof PermissionFlagsBits;

export interface User {
  readonly id: string;
  readonly name: string;
  readonly bot?: boolean;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly permissions: bigint;
}

export interface Member extends User {
  readonly roles: Set<Role>;
}

export function permissionBits(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, permission) => bits | PermissionFlagsBits[permission], 0n);
}

export function userPayload({ id, name, bot }: User): object {
  return { id, username: bot ? name : name.toLowerCase(), global_name: name, discriminator: "0", avatar: null, bot };
}

export function memberPayload(member: Member): object {
  return {
    user: userPayload(member),
    roles: [...member.roles].map(({ id }) => id),
    nick: null,
    joined_at: "2020-01-01T00:00:00.000Z",
    flags: 0,
    deaf: false,
    mute: false,
  };
}

export function rolePayload({ id, name, permissions }: Role): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return { id, name, permissions: String(permissions), color: 0, colors, position: 0, flags: 0, managed: false };
}
