import { addCharacter, characterNamed } from "../../domain/campaign/characters.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import type { Challenge } from "../../domain/rows/village.ts";
import { oneLine } from "../../domain/typed.ts";
import { openChallenge, requireNoRolls } from "../../domain/village/challenge.ts";
import { addToParty, everyoneIn, excuse, playedBy } from "../../domain/village/party.ts";
import { beginIfReady } from "../../domain/village/play.ts";
import { pressJoin, submitJoin } from "../../views/village/controls.ts";
import { joinForm } from "../../views/village/forms.ts";
import { namedCharacter, ownCharacters } from "../framework/character-option.ts";
import { resumeClock } from "../framework/clock.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { required } from "../framework/options.ts";
import type { Shown } from "../framework/reply.ts";
import { showBoard } from "./board.ts";

/** The challenge, while its divisor can still change. */
function changeable({ draft }: Context): Challenge {
  const challenge = openChallenge(draft);
  requireNoRolls(draft, challenge);
  return challenge;
}

function bringIn(ctx: Context, challenge: Challenge, character: Character): Shown {
  ctx.file({ characterId: character.id, summary: `${character.name} joins the village's work` });
  addToParty(ctx.draft, challenge, character);
  beginIfReady(ctx.draft, challenge);
  resumeClock(ctx, "village");
  return showBoard(ctx);
}

export const add = action({
  description: "Add a character to the party, or bring back one who was excused",
  gmOnly: "add a character to the village's party",
  options: { character: required(namedCharacter("Who joins the work")) },
  run: (ctx, { character }) => bringIn(ctx, changeable(ctx), character),
});

export const excuseAction = action({
  description: "Excuse a character from the work until they are added again",
  gmOnly: "excuse a character",
  options: { character: required(namedCharacter("Who is excused")) },
  run(ctx, { character }) {
    ctx.file({ characterId: character.id });
    excuse(ctx.draft, changeable(ctx), character);
    resumeClock(ctx, "village");
    return showBoard(ctx);
  },
});

function joinable(ctx: Context, challengeId: string): Challenge {
  const challenge = changeable(ctx);
  if (challenge.id !== challengeId) throw new Refusal("That challenge is over. See the new one with /village board.");
  const own = playedBy(everyoneIn(ctx.draft, challenge), ctx.member.id).find(({ character }) => !character.retired);
  if (own?.seat.excused) throw new Refusal(`${own.character.name} was excused. Ask the GM for a /village add.`);
  if (own) throw new Refusal(`You are in the party already, as ${own.character.name}.`);
  if (challenge.week > 1)
    throw new Refusal("The challenge is under way. Ask the GM to bring you in with /village add.");
  return challenge;
}

export const partyHandlers: Handler[] = [
  on(pressJoin, (ctx, challengeId) => {
    const challenge = joinable(ctx, challengeId);
    const [only, another] = ownCharacters(ctx);
    return only && !another ? bringIn(ctx, challenge, only) : { form: joinForm(challenge) };
  }),

  on(submitJoin, (ctx, challengeId) => {
    const challenge = joinable(ctx, challengeId);
    const name = oneLine("The name", ctx.typed("name"));
    const playerId = ctx.member.id;
    const { level } = challenge.definition;
    const known = characterNamed(ctx.draft, name);
    const character =
      known?.playerId === playerId ? known : addCharacter(ctx.draft, { name, playerId, level, gold: 0 });
    return bringIn(ctx, challenge, character);
  }),
];
