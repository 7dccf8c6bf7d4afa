import { Refusal } from "../../domain/refusal.ts";
import { COINAGE, METALS } from "../../domain/rows/steading.ts";
import { steadingSheet } from "../../domain/steading/steading.ts";
import { hoardText, setTreasury } from "../../domain/steading/treasury.ts";
import { steadingNews } from "../../views/steading/stats.ts";
import { action } from "../framework/command.ts";
import { choice, integer, required } from "../framework/options.ts";
import { post } from "../framework/reply.ts";
import { EDITING } from "./edit.ts";

export const treasury = action({
  description: "Set what the treasury holds, in silver or in gold",
  gmOnly: EDITING,
  options: {
    metal: required(choice("Silver or gold", METALS)),
    purses: integer("How many purses there now are", COINAGE),
    handfuls: integer("How many handfuls there now are", COINAGE),
    coins: integer("How many loose coins there now are", COINAGE),
  },
  run(ctx, { metal, ...hoard }) {
    const { draft } = ctx;
    setTreasury(draft, metal, hoard);
    if (draft.changes().length > 0) return post(steadingNews(ctx.view.draft));
    const held = hoardText(steadingSheet(draft).treasury[metal]);
    throw new Refusal(`The treasury's ${metal} stands at: ${held}. Give purses, handfuls or coins to change it.`);
  },
});
