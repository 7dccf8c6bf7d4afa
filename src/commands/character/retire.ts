import { Refusal } from "../../domain/refusal.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { isMidTurn } from "../../domain/winter-turn/amending.ts";
import { openJourneyOf, relyOnJourneys } from "../../domain/winter-turn/travel.ts";
import { latestWinter, turnOf } from "../../domain/winter-turn/winters.ts";
import { storyMessage } from "../../views/story.ts";
import { bringBack, returnButton } from "../../views/winter-turn/sheet.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { post } from "../framework/reply.ts";
import { edited } from "./editing.ts";

/** Nothing may wait on someone who has gone: a turn only looked at is dropped, and what is finished stays so. */
function leaveWinter({ draft }: Context, character: Character): void {
  const winter = latestWinter(draft);
  const turn = winter && turnOf(draft, winter, character);
  const procedure = turn && draft.need("procedures", turn.id);
  if (winter) relyOnJourneys(draft, winter, character);
  if (turn) draft.relyOn(turn);
  if (!turn || !procedure?.open) return;
  draft.remove("turns", turn);
  draft.remove("procedures", procedure);
}

export const retire = action({
  description: "Take a character out of play. Their sheet is kept, with a button to bring them back",
  options: { character: characterOption() },
  run(ctx, { character }) {
    const { draft } = ctx;
    const { name } = character;
    ctx.actFor(character);
    if (character.retired) throw new Refusal(`${name} has already retired. /character sheet offers a way back.`);
    if (isMidTurn(draft, character)) {
      throw new Refusal(`${name} is in the middle of a Winter Turn. Finish it with /winterturn first.`);
    }
    if (openJourneyOf(draft, character)) throw new Refusal(`${name} is on a journey. The GM must finish it first.`);
    leaveWinter(ctx, character);
    character.retired = true;
    draft.change(`${name} retires`);
    draft.aside("Their sheet is kept as it stands. They take no turns and owe nothing new.");
    return post({ ...storyMessage("winter-turn", name, draft.story), rows: [[returnButton(character)]] });
  },
});

export const returnHandler = on(bringBack, (ctx, id) => {
  const character = ctx.draft.need("characters", id);
  ctx.actFor(character);
  if (!character.retired) throw new Refusal(`${character.name} is already back in play.`);
  character.retired = false;
  ctx.draft.change(`${character.name} comes out of retirement`);
  return edited(ctx, character, "campaign");
});
