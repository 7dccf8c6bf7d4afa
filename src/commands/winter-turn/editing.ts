import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Character, GameId } from "../../domain/rows/campaign.ts";
import type { Asset, Person } from "../../domain/rows/winter-turn.ts";
import { isMidTurn } from "../../domain/winter-turn/amending.ts";
import { describe } from "../../domain/winter-turn/by-hand.ts";
import { sheetButton } from "../../views/character.ts";
import { storyMessage } from "../../views/story.ts";
import { namedCharacter, ownCharacters } from "../framework/character-option.ts";
import type { Context } from "../framework/context.ts";
import { text } from "../framework/options.ts";
import { publish, type Shown } from "../framework/reply.ts";

/** Tells the table what was changed on a sheet. An edit that changed nothing is refused. */
export function edited(ctx: Context, character: Character, game: GameId = "winter-turn"): Shown {
  const { story } = ctx.draft;
  if (!story.some(({ kind }) => kind === "change")) {
    throw new Refusal("That changes nothing. Fill in at least one option with something new.");
  }
  ctx.file({ game, characterId: character.id });
  return publish(ctx, { ...storyMessage("winter-turn", character.name, story), rows: [[sheetButton(character)]] });
}

/** Once the dice are rolling, a player cannot move what they might land on. */
export function requireGmMidTurn(ctx: Context, character: Character, what: string): void {
  if (isMidTurn(ctx.draft, character)) ctx.requireGm(`${what} in the middle of ${character.name}'s Winter Turn`);
}

export const ownerOption = namedCharacter("Whose sheet to look in");

/** Whose people or assets a name may mean: the character given, or else the caller's own and, for a GM, everyone's. */
export function ownersInView(ctx: Context): Character[] {
  const named = ownerOption.read(ctx, "character");
  if (named) return [named];
  const own = ownCharacters(ctx);
  return ctx.isGm ? [...new Set([...own, ...ctx.draft.all("characters")])] : own;
}

export const descriptionOption = text("A description, in your own words", LIMITS.noteLength);

/** An option cannot be sent empty. */
const CLEARED = "-";

export const newDescriptionOption = text(`A new description, or ${CLEARED} for none`, LIMITS.noteLength);

export function redescribe({ draft }: Context, subject: Person | Asset, typed: string | undefined): void {
  if (typed) describe(draft, subject, typed === CLEARED ? "" : typed);
}
