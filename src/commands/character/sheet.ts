import { openSheet, sheetMessage, turnCharacterPage } from "../../views/winter-turn/sheet.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, type Handler, on } from "../framework/command.ts";
import { inPlace, post, postPrivately } from "../framework/reply.ts";

export const sheet = action({
  description: "Show a character's gold, people, assets, debts, benefits and penalties",
  options: { character: characterOption() },
  run: (ctx, { character }) => post(sheetMessage(ctx, character, 0)),
});

export const sheetHandlers: Handler[] = [
  on(openSheet, (ctx, id) => postPrivately(sheetMessage(ctx, ctx.draft.need("characters", id), 0))),
  on(turnCharacterPage, (ctx, id, page) => inPlace(sheetMessage(ctx, ctx.draft.need("characters", id), page))),
];
