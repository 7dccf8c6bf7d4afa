import { Refusal } from "../../domain/refusal.ts";
import { bringBack, returnButton, sheetButton } from "../../views/character.ts";
import { storyMessage } from "../../views/story.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, on } from "../framework/command.ts";
import { post, publish } from "../framework/reply.ts";

export const retire = action({
  description: "Take a character out of play. Their sheet is kept, with a button to bring them back",
  options: { character: characterOption() },
  run(ctx, { character }) {
    const { draft } = ctx;
    const { name } = character;
    ctx.actFor(character);
    if (character.retired) throw new Refusal(`${name} has already retired. /character sheet offers a way back.`);
    for (const game of ctx.games) game.beforeRetiring(draft, character);
    character.retired = true;
    draft.change(`${name} retires`);
    draft.aside("Their sheet is kept as it stands. They take no turns and owe nothing new.");
    return post({ ...storyMessage("campaign", name, draft.story), rows: [[returnButton(character)]] });
  },
});

export const returnHandler = on(bringBack, (ctx, id) => {
  const character = ctx.draft.need("characters", id);
  ctx.actFor(character);
  if (!character.retired) throw new Refusal(`${character.name} is already back in play.`);
  character.retired = false;
  ctx.draft.change(`${character.name} comes out of retirement`);
  return publish(ctx, {
    ...storyMessage("campaign", character.name, ctx.draft.story),
    rows: [[sheetButton(character)]],
  });
});
