import { Refusal } from "../../domain/refusal.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { listed } from "../../domain/words.ts";
import type { Context } from "./context.ts";
import { lookup, NAMED_IN_A_REFUSAL } from "./lookup.ts";
import type { CommandOption } from "./options.ts";
import { unclaimedCharacters } from "./unclaimed.ts";

export const ownCharacters = (ctx: Context): Character[] =>
  ctx.draft.all("characters", { playerId: ctx.member.id }).filter(({ retired }) => !retired);

/** The character named, if any. */
export const namedCharacter = (description: string): CommandOption<Character | undefined> =>
  lookup(description, {
    noun: "character",
    whenNone: "Make the first with /character add.",
    among(ctx) {
      const rank = ({ retired, playerId }: Character) => (retired ? 2 : playerId === ctx.member.id ? 0 : 1);
      return ctx.draft.all("characters").sort((a, b) => rank(a) - rank(b));
    },
    label: ({ name, level, retired }) => `${name} (${retired ? "retired" : `level ${level}`})`,
  });

/** The caller's only character. */
export function ownCharacter(ctx: Context): Character {
  const own = ownCharacters(ctx);
  if (own.length === 1 && own[0]) return own[0];
  const played = own.length > NAMED_IN_A_REFUSAL ? `${own.length} characters` : listed(own.map(({ name }) => name));
  if (own.length === 0 && unclaimedCharacters(ctx).length > 0) {
    throw new Refusal(
      "You have no character yet. If the GM has imported yours, claim them with /character give, naming them and yourself.",
    );
  }
  throw new Refusal(
    own.length === 0
      ? "You have no character here. Make one with /character add, or name one in the character option."
      : `You play ${played}. Say which in the character option.`,
  );
}

/** The character named, or else the caller's own. */
export function characterOption(description = "Which character (yours, if left out)"): CommandOption<Character> {
  const named = namedCharacter(description);
  return {
    ...named,
    read: (ctx, name) => named.read(ctx, name) ?? ctx.draft.recorder.searching(() => ownCharacter(ctx)),
  };
}
