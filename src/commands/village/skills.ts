import { SKILL_TABLE, SKILLS, type Skill } from "../../domain/village-challenge/skills.ts";
import { ruleOnCaster, setSkills, skillBounds } from "../../domain/village-challenge/villagers.ts";
import { answerCaster, skillsMessage } from "../../views/village/skills.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, type Handler, on } from "../framework/command.ts";
import { integer, type Option } from "../framework/options.ts";
import { post, publish } from "../framework/reply.ts";

const describe = (skill: Skill): string =>
  skill === "caster"
    ? "Caster level, which serves for any metric once the GM allows it"
    : `${SKILL_TABLE[skill].name} modifier, as on the sheet`;

const skillOptions = Object.fromEntries(
  SKILLS.map((skill) => [skill, integer(describe(skill), skillBounds(skill))]),
) as Record<Skill, Option<number | undefined>>;

export const skills = action({
  description: "See or set a character's skills, before the challenge's own bonuses",
  options: { character: characterOption(), ...skillOptions },
  run(ctx, { character, ...entered }) {
    if (SKILLS.some((skill) => entered[skill] !== undefined)) {
      ctx.actFor(character);
      ctx.file({ summary: `${character.name}'s village skills` });
      setSkills(ctx.draft, character, entered, { byGm: ctx.isGm });
    }
    return post(skillsMessage(ctx, character));
  },
});

export const skillHandlers: Handler[] = [
  on(answerCaster, (ctx, characterId, level, allowed) => {
    ctx.requireGm("rule on a caster level");
    const character = ctx.draft.need("characters", characterId);
    ctx.file({ characterId });
    ruleOnCaster(ctx.draft, character, level, allowed === 1);
    return publish(ctx, skillsMessage(ctx, character));
  }),
];
