import { Refusal } from "../../domain/refusal.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import type { Context } from "./context.ts";

/** The characters whom an import left without a player. */
export const unclaimedCharacters = (ctx: Context): Character[] =>
  ctx.view.draft.all("characters", { playerId: null }).filter(({ retired }) => !retired);

/** Gives the caller a character who has no player. To claim one's own again changes nothing. */
export function claim(ctx: Context, character: Character): Character {
  const { name, playerId, retired } = character;
  if (retired) throw new Refusal(`${name} has retired, and cannot be claimed.`);
  if (playerId === ctx.member.id) return character;
  if (playerId)
    throw new Refusal(`${ctx.nameOf(playerId)} plays ${name}. If that is wrong, the GM can use /character give.`);
  character.playerId = ctx.member.id;
  ctx.draft.change(`${name} has a player`);
  ctx.file({ summary: `${name} is claimed`, characterId: character.id });
  return character;
}

/** Claims the character on the button that was pressed, or the one picked from a list. */
export const claimPicked = (ctx: Context, id: string): Character =>
  claim(ctx, ctx.draft.need("characters", ctx.picked()[0] ?? id));
