import { Refusal } from "../../domain/refusal.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { ATTRIBUTES } from "../../domain/rows/village.ts";
import { wholeNumber } from "../../domain/typed.ts";
import { latestChallenge } from "../../domain/village/challenge.ts";
import { everyoneIn, partyOf, playedBy, type Worker } from "../../domain/village/party.ts";
import { hasBoonToPick, pickBoon } from "../../domain/village/rewards.ts";
import { SKILL_TABLE, SKILLS, type Skill, type SkillModifiers } from "../../domain/village/skills.ts";
import { ruleOnCaster, setSkills, skillBounds, villageSheetOf } from "../../domain/village/villagers.ts";
import { storyMessage } from "../../views/story.ts";
import { answerCaster, OWN, openSheet, openSkills, selectBoon, submitSkills } from "../../views/village/controls.ts";
import { SKILL_FORM_TABLE, skillsForm } from "../../views/village/forms.ts";
import { skillsMessage } from "../../views/village/skills.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, type Handler, OUT_OF_DATE, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { type CommandOption, integer } from "../framework/options.ts";
import { post, postPrivately, type Shown } from "../framework/reply.ts";
import { showBoard } from "./board.ts";

const describe = (skill: Skill): string =>
  skill === "caster"
    ? "Caster level, which serves for any metric once the GM allows it"
    : `${SKILL_TABLE[skill].name} modifier, as on the sheet`;

const skillOptions = Object.fromEntries(
  SKILLS.map((skill) => [skill, integer(describe(skill), skillBounds(skill))]),
) as Record<Skill, CommandOption<number | undefined>>;

/** While the party gathers, new skills mean new odds, so the board answers. Otherwise the character's card does. */
function showSkills(ctx: Context, character: Character): Shown {
  const challenge = latestChallenge(ctx.draft);
  const card = skillsMessage(ctx.view, character);
  const gathered =
    challenge?.state === "gathering" && partyOf(ctx.draft, challenge).some((worker) => worker.character === character);
  if (!gathered) return post(card);
  const asking = villageSheetOf(ctx.draft, character).casterAsked !== null;
  return { ...showBoard(ctx), followUp: asking ? { message: card } : undefined };
}

function enterSkills(ctx: Context, character: Character, entered: Partial<SkillModifiers>): Shown {
  ctx.actFor(character);
  ctx.file({ summary: `${character.name}'s village skills` });
  setSkills(ctx.draft, character, entered, { byGm: ctx.isGm });
  return showSkills(ctx, character);
}

export const skills = action({
  description: "See or set the skill modifiers that a character works with in the village",
  options: { character: characterOption(), ...skillOptions },
  run: (ctx, { character, ...entered }) =>
    SKILLS.some((skill) => entered[skill] !== undefined)
      ? enterSkills(ctx, character, entered)
      : post(skillsMessage(ctx.view, character)),
});

/** The character that the caller has in the latest challenge. */
function ownWorker(ctx: Context, suits: (worker: Worker) => boolean): Worker | undefined {
  const challenge = latestChallenge(ctx.draft);
  const own = challenge ? playedBy(everyoneIn(ctx.draft, challenge), ctx.member.id) : [];
  return own.find(suits) ?? own[0];
}

const typedSkill = (skill: Skill, typed: string): number | null =>
  typed ? wholeNumber(SKILL_TABLE[skill].name, typed, skillBounds(skill)) : null;

export const skillHandlers: Handler[] = [
  on(openSkills, (ctx, form) => {
    const worker = ownWorker(ctx, ({ character, seat }) => !character.retired && !seat.excused);
    if (!worker) throw new Refusal("You have no character in the party. Press Join, or name one in /village skills.");
    return { form: skillsForm(form, worker.character, worker.sheet) };
  }),

  on(submitSkills, (ctx, form, characterId) => {
    const entered = SKILL_FORM_TABLE[form].skills.map((skill) => [skill, typedSkill(skill, ctx.typed(skill))]);
    return enterSkills(ctx, ctx.draft.need("characters", characterId), Object.fromEntries(entered));
  }),

  on(openSheet, (ctx, characterId) =>
    postPrivately(skillsMessage(ctx.view, ctx.draft.need("characters", characterId))),
  ),

  on(answerCaster, (ctx, characterId, level, verdict) => {
    ctx.requireGm("rule on a caster level");
    const character = ctx.draft.need("characters", characterId);
    ctx.file({ characterId });
    ruleOnCaster(ctx.draft, character, level, verdict === "allow");
    return { ...showSkills(ctx, character), where: ctx.request.from === "public" ? "in-place" : "public" };
  }),

  on(selectBoon, (ctx, characterId) => {
    const character =
      characterId === OWN
        ? ownWorker(ctx, ({ sheet }) => hasBoonToPick(sheet))?.character
        : ctx.draft.need("characters", characterId);
    if (!character) throw new Refusal("You had no character in this challenge. A GM picks for one in /village skills.");
    const attribute = ATTRIBUTES.find((each) => each === ctx.picked()[0]);
    if (!attribute) throw new Refusal(OUT_OF_DATE);
    ctx.actFor(character);
    pickBoon(ctx.draft, character, attribute);
    return post(storyMessage("village", `${character.name}'s reward`, ctx.draft.story));
  }),
];
