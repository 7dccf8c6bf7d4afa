import type { Character } from "../../domain/rows/campaign.ts";
import { openSheet, sheetMessage, turnCharacterPage } from "../../views/character.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { inPlace, post, postPrivately } from "../framework/reply.ts";

function sheetOf(ctx: Context, character: Character, page: number) {
  const parts = ctx.games.map((game) => game.characterSheet(ctx.draft, character));
  return sheetMessage(ctx.view, character, parts, page);
}

export const sheet = action({
  description: "Show a character's gold, people, assets, debts, benefits and penalties",
  options: { character: characterOption() },
  run: (ctx, { character }) => post(sheetOf(ctx, character, 0)),
});

export const sheetHandlers: Handler[] = [
  on(openSheet, (ctx, id) => postPrivately(sheetOf(ctx, ctx.draft.need("characters", id), 0))),
  on(turnCharacterPage, (ctx, id, page) => inPlace(sheetOf(ctx, ctx.draft.need("characters", id), page))),
];
