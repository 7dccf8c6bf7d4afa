import { openSheet, sheetMessage, turnSheet } from "../../views/winter-turn/sheet.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, type Handler, on } from "../framework/command.ts";
import { inPlace, post, whisper } from "../framework/reply.ts";

export const sheet = action({
  description: "Show a character's gold, people, assets, debts, benefits and penalties",
  options: { character: characterOption() },
  run: (ctx, { character }) => post(sheetMessage(ctx, character, 0)),
});

export const sheetHandlers: Handler[] = [
  on(openSheet, (ctx, id) => whisper(sheetMessage(ctx, ctx.draft.need("characters", id), 0))),
  on(turnSheet, (ctx, id, page) => inPlace(sheetMessage(ctx, ctx.draft.need("characters", id), page))),
];
