import { Refusal } from "../../domain/refusal.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { ATTRIBUTES } from "../../domain/rows/village.ts";
import { MODIFIER, wholeNumber } from "../../domain/typed.ts";
import { latestChallenge } from "../../domain/village/challenge.ts";
import { everyoneIn, partyOf, playedBy, type Worker } from "../../domain/village/party.ts";
import { hasBoonToPick, pickBoon } from "../../domain/village/rewards.ts";
import { CASTER, shortSkillName, skillsOf } from "../../domain/village/skills.ts";
import {
  type EnteredSkills,
  ruleOnCaster,
  setSkills,
  skillBounds,
  villageSheetOf,
} from "../../domain/village/villagers.ts";
import { folded } from "../../domain/words.ts";
import type { Message } from "../../views/message.ts";
import { storyMessage } from "../../views/story.ts";
import {
  answerCaster,
  OWN,
  openSheet,
  openSkills,
  type SkillForm,
  selectBoon,
  submitSkills,
} from "../../views/village/controls.ts";
import { type SkillPage, skillPages, skillsForm } from "../../views/village/skill-forms.ts";
import { skillsMessage } from "../../views/village/skills.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, type Handler, OUT_OF_DATE, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { lookup } from "../framework/lookup.ts";
import { type CommandOption, integer } from "../framework/options.ts";
import { post, postPrivately, type Shown } from "../framework/reply.ts";
import { showBoard } from "./board.ts";
import { definitionInUse } from "./definitions.ts";

/** The book's skills have an option each. */
const OPTION_SKILLS = {
  survival: "Survival",
  cook: "Profession (cook)",
  farmer: "Profession (farmer)",
  lumberjack: "Profession (lumberjack)",
  heal: "Heal",
  carpenter: "Profession (carpenter)",
  diplomacy: "Diplomacy",
  perform: "Perform",
  caster: CASTER,
} as const;
type OptionName = keyof typeof OPTION_SKILLS;
const OPTION_NAMES = Object.keys(OPTION_SKILLS) as OptionName[];

const describe = (skill: string): string =>
  skill === CASTER
    ? "Caster level, which serves for any metric once the GM allows it"
    : `${skill} modifier, as on the sheet`;

const skillOptions = Object.fromEntries(
  Object.entries(OPTION_SKILLS).map(([option, skill]) => [option, integer(describe(skill), skillBounds(skill))]),
) as Record<OptionName, CommandOption<number | undefined>>;

/** In a challenge that has a skill called plain Cook, the cook option means that one. */
const skillFor = (ctx: Context, option: OptionName): string =>
  skillsOf(definitionInUse(ctx.draft)).find((skill) => folded(shortSkillName(skill)) === option) ??
  OPTION_SKILLS[option];

const cardOf = (ctx: Context, character: Character): Message =>
  skillsMessage(ctx.view, definitionInUse(ctx.draft), character);

/** While the party gathers, new skills mean new odds, so the board answers. Otherwise the character's card does. */
function showSkills(ctx: Context, character: Character): Shown {
  const challenge = latestChallenge(ctx.draft);
  const card = cardOf(ctx, character);
  const gathered =
    challenge?.state === "gathering" && partyOf(ctx.draft, challenge).some((worker) => worker.character === character);
  if (!gathered) return post(card);
  const asking = villageSheetOf(ctx.draft, character).casterAsked !== null;
  return { ...showBoard(ctx), followUp: asking ? { message: card } : undefined };
}

function enterSkills(ctx: Context, character: Character, entered: EnteredSkills): Shown {
  ctx.actFor(character);
  ctx.file({ summary: `${character.name}'s village skills` });
  setSkills(ctx.draft, character, entered, { byGm: ctx.isGm });
  return showSkills(ctx, character);
}

export const skills = action({
  description: "See or set the skill modifiers that a character works with in the village",
  options: {
    character: characterOption(),
    ...skillOptions,
    skill: lookup("Any skill that the challenge uses. Give its modifier too", {
      noun: "skill in this challenge",
      among: ({ draft }) => skillsOf(definitionInUse(draft)).map((name) => ({ id: name, name })),
    }),
    modifier: integer("The modifier for that skill, as on the sheet", MODIFIER),
  },
  run(ctx, { character, skill, modifier, ...given }) {
    if (!skill !== (modifier === undefined)) throw new Refusal("Give skill and modifier together.");
    const entered = [
      ...OPTION_NAMES.map((option) => [skillFor(ctx, option), given[option]]),
      [skill?.name, modifier],
    ].filter(([, value]) => value !== undefined);
    return entered.length > 0 ? enterSkills(ctx, character, Object.fromEntries(entered)) : post(cardOf(ctx, character));
  },
});

/** The character that the caller has in the latest challenge. */
function ownWorker(ctx: Context, suits: (worker: Worker) => boolean): Worker | undefined {
  const challenge = latestChallenge(ctx.draft);
  const own = challenge ? playedBy(everyoneIn(ctx.draft, challenge), ctx.member.id) : [];
  return own.find(suits) ?? own[0];
}

const typedSkill = (skill: string, typed: string): number | null =>
  typed ? wholeNumber(skill, typed, skillBounds(skill)) : null;

const CHANGED = "The challenge has changed, and asks for other skills now. See /village board.";

function pageOf({ draft }: Context, form: SkillForm): SkillPage {
  const page = skillPages(definitionInUse(draft)).find((each) => each.form === form);
  if (!page) throw new Refusal(CHANGED);
  return page;
}

export const skillHandlers: Handler[] = [
  on(openSkills, (ctx, form) => {
    const worker = ownWorker(ctx, ({ character, seat }) => !character.retired && !seat.excused);
    if (!worker) throw new Refusal("You have no character in the party. Press Join, or name one in /village skills.");
    return { form: skillsForm(pageOf(ctx, form), worker.character, worker.sheet) };
  }),

  on(submitSkills, (ctx, form, characterId) => {
    const { skills } = pageOf(ctx, form);
    if (skills.some((skill) => !Object.hasOwn(ctx.request.input.values, skill))) throw new Refusal(CHANGED);
    const entered = skills.map((skill) => [skill, typedSkill(skill, ctx.typed(skill))]);
    return enterSkills(ctx, ctx.draft.need("characters", characterId), Object.fromEntries(entered));
  }),

  on(openSheet, (ctx, characterId) => postPrivately(cardOf(ctx, ctx.draft.need("characters", characterId)))),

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
