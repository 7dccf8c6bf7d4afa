import { Refusal } from "../../domain/refusal.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { claimCharacter } from "../../views/claim.ts";
import { storyMessage } from "../../views/story.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { required, user } from "../framework/options.ts";
import { post } from "../framework/reply.ts";
import type { User } from "../framework/request.ts";
import { claim, claimPicked } from "../framework/unclaimed.ts";

const handedOver = (ctx: Context, { name }: Character, player: User) =>
  post({ ...storyMessage("campaign", name, ctx.draft.story), footer: `Played by ${player.name}` });

export const give = action({
  description: "Hand a character to another player, open choices and all, or claim one who has none",
  options: { player: required(user("Who plays them from now on")), character: characterOption() },
  run(ctx, { player, character }) {
    if (!character.playerId && player.id === ctx.caller.id) return handedOver(ctx, claim(ctx, character), player);
    ctx.actFor(character);
    const { id } = ctx.memberFor(player);
    if (id === character.playerId) throw new Refusal(`${player.name} already plays ${character.name}.`);
    character.playerId = id;
    ctx.draft.change(`${character.name} passes to another player`);
    return handedOver(ctx, character, player);
  },
});

export const claimHandler = on(claimCharacter, (ctx, id) => {
  const character = claimPicked(ctx, id);
  if (ctx.draft.changes().length === 0) throw new Refusal(`You already play ${character.name}.`);
  return handedOver(ctx, character, ctx.caller);
});
