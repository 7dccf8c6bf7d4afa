import { changeGold, GOLD } from "../../domain/campaign/characters.ts";
import { Refusal } from "../../domain/refusal.ts";
import { gp } from "../../domain/words.ts";
import { storyMessage } from "../../views/story.ts";
import { characterOption } from "../framework/character-option.ts";
import { action } from "../framework/command.ts";
import { coins, required } from "../framework/options.ts";
import { post } from "../framework/reply.ts";

export const gold = action({
  description: "Add gold to a purse, or take some out. To set the total, use /character edit",
  options: {
    amount: required(
      coins("The change, not the new total: 50 adds 50 gp, and -3 pp 5 gp takes 35 gp away", {
        min: -GOLD.max,
        max: GOLD.max,
      }),
    ),
    character: characterOption(),
  },
  run(ctx, { amount, character }) {
    ctx.actFor(character);
    if (amount === 0)
      throw new Refusal(
        "A purse holds whole gp, so less than 1 gp changes nothing. To empty the purse, use /character edit gold:0.",
      );
    if (character.gold + amount > GOLD.max) throw new Refusal(`A purse holds at most ${gp(GOLD.max)}.`);
    changeGold(ctx.draft, character, amount);
    const summary = `${character.name} ${amount > 0 ? "gains" : "spends"} ${gp(Math.abs(amount))}`;
    ctx.file({ summary });
    return post({
      ...storyMessage("campaign", summary, ctx.draft.story),
      fields: [{ name: "Gold", value: gp(character.gold) }],
    });
  },
});
