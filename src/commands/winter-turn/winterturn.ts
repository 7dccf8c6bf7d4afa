import { addCharacter, characterNamed, GOLD } from "../../domain/campaign/characters.ts";
import { typedGold } from "../../domain/coins.ts";
import { type Character, LEVELS } from "../../domain/rows/campaign.ts";
import type { Winter } from "../../domain/rows/winter-turn.ts";
import { oneLine, wholeNumber } from "../../domain/typed.ts";
import { startTurn } from "../../domain/winter-turn/turn.ts";
import { latestWinter, turnOf } from "../../domain/winter-turn/winters.ts";
import { whichIsYours } from "../../views/claim.ts";
import type { Message } from "../../views/message.ts";
import { procedureMessage } from "../../views/procedure.ts";
import { askNewcomer, claimAndPlay } from "../../views/winter-turn/claim.ts";
import { newcomerForm, sendNewcomer } from "../../views/winter-turn/turn.ts";
import { beginButton, takeTurn, takeTurnAs, whoseTurnMessage } from "../../views/winter-turn/winter.ts";
import { namedCharacter, ownCharacter, ownCharacters } from "../framework/character-option.ts";
import { action, type Command, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { postPrivately, type Reply } from "../framework/reply.ts";
import { claimPicked, unclaimedCharacters } from "../framework/unclaimed.ts";
import { present } from "../procedures.ts";
import { currentWinter } from "./current.ts";

/** The character's last turn, if they took one, and the way on to the next winter. */
function betweenWinters(ctx: Context, winter: Winter, character: Character | undefined): Reply {
  const turn = character && turnOf(ctx.draft, winter, character);
  const last: Message = turn
    ? procedureMessage(ctx.view, ctx.draft.need("procedures", turn.id), undefined)
    : { game: "winter-turn", title: "The roads are open" };
  const next = ctx.isGm ? "Begin the next when the snow comes." : "The GM opens the next with /winter begin.";
  return {
    ...postPrivately({ ...last, rows: [...(last.rows ?? []), ctx.isGm ? [beginButton(winter)] : []] }),
    notice: { text: `Winter ${winter.number} is over. ${next}` },
  };
}

/** Someone with no character may find theirs among those that the GM has imported. */
function newcomer(ctx: Context): Reply {
  const unclaimed = unclaimedCharacters(ctx);
  if (unclaimed.length === 0) return { form: newcomerForm };
  return postPrivately(whichIsYours("winter-turn", unclaimed, claimAndPlay, askNewcomer()));
}

/** A claim is an action of its own, so that undoing the turn leaves it standing. */
function playClaimed(ctx: Context, character: Character): Reply {
  ctx.save();
  return play(ctx, character);
}

function play(ctx: Context, named?: Character): Reply {
  const { draft } = ctx;
  const [own, another] = ownCharacters(ctx);
  const latest = latestWinter(draft);
  if (latest && !latest.open) return betweenWinters(ctx, latest, named ?? (another ? undefined : own));
  if (!named && !own) return newcomer(ctx);

  const character = named ?? ownCharacter(ctx);
  const winter = currentWinter(ctx);
  ctx.actFor(character);
  const turn = turnOf(draft, winter, character);
  const procedure = turn ? draft.need("procedures", turn.id) : startTurn(draft, winter, character);
  ctx.file({ summary: `${procedure.title}: the turn opens` });
  // A turn has a message of its own, even when it is opened from a button on another.
  return { ...present(ctx, procedure), where: "public" };
}

export const winterturn: Command = {
  name: "winterturn",
  action: action({
    description: "Play your character's winter downtime, or pick up where you left off",
    options: { character: namedCharacter("Whose turn (yours, if left out)") },
    run: (ctx, { character }) => play(ctx, character),
  }),
  handlers: [
    on(takeTurn, (ctx) => {
      const own = ownCharacters(ctx);
      return own.length > 1 ? postPrivately(whoseTurnMessage(own)) : play(ctx);
    }),

    on(takeTurnAs, (ctx, characterId) => play(ctx, ctx.draft.need("characters", characterId))),

    on(claimAndPlay, (ctx, id) => playClaimed(ctx, claimPicked(ctx, id))),

    on(askNewcomer, () => ({ form: newcomerForm })),

    on(sendNewcomer, (ctx) => {
      const name = oneLine("The name", ctx.typed("name"));
      const playerId = ctx.member.id;
      const sentBefore = characterNamed(ctx.draft, name);
      if (sentBefore?.playerId === playerId && !sentBefore.retired) return play(ctx, sentBefore);
      if (sentBefore && !sentBefore.playerId && !sentBefore.retired) return newcomer(ctx);

      const level = wholeNumber("Level", ctx.typed("level"), LEVELS);
      const gold = typedGold("Gold", ctx.typed("gold"), GOLD);
      const character = addCharacter(ctx.draft, { name, playerId, level, gold });
      ctx.file({ characterId: character.id });
      ctx.save();
      return play(ctx, character);
    }),
  ],
};
