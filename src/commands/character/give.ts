import { Refusal } from "../../domain/refusal.ts";
import { storyMessage } from "../../views/story.ts";
import { characterOption } from "../framework/character-option.ts";
import { action } from "../framework/command.ts";
import { required, user } from "../framework/options.ts";
import { post } from "../framework/reply.ts";

export const give = action({
  description: "Hand a character to another player, open choices and all",
  options: { player: required(user("Who plays them from now on")), character: characterOption() },
  run(ctx, { player, character }) {
    ctx.actFor(character);
    const { id } = ctx.memberFor(player);
    if (id === character.playerId) throw new Refusal(`${player.name} already plays ${character.name}.`);
    character.playerId = id;
    ctx.draft.change(`${character.name} passes to another player`);
    return post({
      ...storyMessage("winter-turn", character.name, ctx.draft.story),
      footer: `Played by ${player.name}`,
    });
  },
});
