import { addCharacter, characterNamed, GOLD } from "../../domain/campaign/characters.ts";
import { LEVELS } from "../../domain/rows/campaign.ts";
import { MODIFIER } from "../../domain/typed.ts";
import { claimCharacter, claimRows } from "../../views/claim.ts";
import { storyMessage } from "../../views/story.ts";
import { action } from "../framework/command.ts";
import { coins, integer, required, text, user } from "../framework/options.ts";
import { post, postPrivately } from "../framework/reply.ts";

export const add = action({
  description: "Add a character to the campaign",
  options: {
    name: required(text("The character's name")),
    level: required(integer("Their level", LEVELS)),
    gold: required(coins("The coins they hold now, such as 120 gp", GOLD)),
    player: user("Who plays them (you, if left out; only the GM can name someone else)"),
    persuasion: integer("Their Persuasion modifier (asked for when first needed, if left out)", MODIFIER),
    "con-save": integer("Their Constitution save modifier (asked for when first needed, if left out)", MODIFIER),
  },
  run(ctx, { player = ctx.caller, "con-save": conSave, ...sheet }) {
    if (player.id !== ctx.caller.id) ctx.requireGm("add a character for someone else");
    const namesake = characterNamed(ctx.draft, sheet.name);
    if (namesake && !namesake.playerId && !namesake.retired && player.id === ctx.caller.id) {
      const rows = claimRows([namesake], claimCharacter);
      return postPrivately({ game: "campaign", title: `${namesake.name} is already here, with no player`, rows });
    }
    const character = addCharacter(ctx.draft, { ...sheet, conSave, playerId: ctx.memberFor(player).id });
    ctx.file({ characterId: character.id });
    return post({
      ...storyMessage("campaign", character.name, ctx.draft.story),
      footer: `Played by ${player.name}`,
    });
  },
});
