import type { Context } from "./context.ts";

const GM_ROLE = /^(gm|dm|game ?master|dungeon ?master)$/i;

/** Someone who has erased their identity is no longer named, or nobody would be the GM. */
export const namedGms = (ctx: Context) =>
  ctx.draft.all("gms").filter(({ memberId }) => !memberId || ctx.memberById(memberId)?.userId);

/** Once GMs are named, Manage Server no longer counts, since the server's owner may be a player. */
export function isGm(ctx: Context): boolean {
  const { roles, managesServer } = ctx.caller;
  const named = namedGms(ctx);
  if (named.length === 0) return managesServer || roles.some(({ name }) => GM_ROLE.test(name.trim()));
  return named.some(({ memberId, roleId }) => memberId === ctx.member.id || roles.some(({ id }) => id === roleId));
}

/** The members who are GMs, as far as the bot can tell without seeing their roles. */
export function knownGms(ctx: Context): string[] {
  const named = namedGms(ctx);
  const byRole = named.length === 0 || named.some(({ roleId }) => roleId);
  const seen = byRole ? ctx.store.members.all(ctx.campaign.id).filter(({ seenAsGm }) => seenAsGm) : [];
  return [...named.flatMap(({ memberId }) => memberId ?? []), ...seen.map(({ id }) => id)];
}

export const howToBecomeGm = (ctx: Context): string =>
  namedGms(ctx).length > 0
    ? "A GM, or anyone with Manage Server, can name you with /campaign gm."
    : "To be one, take a role named GM, or have someone with Manage Server name you with /campaign gm.";
