import type { Draft } from "../../domain/engine/draft.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { ATTRIBUTES } from "../../domain/rows/village.ts";
import { METRIC_TABLE, METRICS } from "../../domain/village/metrics.ts";
import { BOON, hasBoonToPick, rewardsFor } from "../../domain/village/rewards.ts";
import { type Aptitude, bestAptitude, SKILL_TABLE, SKILLS } from "../../domain/village/skills.ts";
import { skillValue, villageSheetOf } from "../../domain/village/villagers.ts";
import { counted, signed } from "../../domain/words.ts";
import { small } from "../markup.ts";
import type { Button, Message, Select, View } from "../message.ts";
import { storyLines } from "../story.ts";
import { answerCaster, selectBoon } from "./controls.ts";

export const casterButtons = ({ id }: Character, level: number): Button[] => [
  { id: answerCaster(id, level, "allow"), label: `Allow caster level ${level}` },
  { id: answerCaster(id, level, "refuse"), label: "Turn it down" },
];

export const boonSelect = (characterId: string): Select => ({
  id: selectBoon(characterId),
  placeholder: `Pick an attribute for the +${BOON} morale bonus`,
  choices: ATTRIBUTES.map((attribute) => ({ value: attribute, label: attribute })),
});

function source({ skill, tableBonus }: Aptitude): string {
  if (!skill) return "untrained";
  return SKILL_TABLE[skill].name + (tableBonus === 0 ? "" : `, counting ${signed(tableBonus)} for the trade`);
}

export function rewardLines(draft: Draft, character: Character): string[] {
  const { wins, boon } = villageSheetOf(draft, character);
  return [
    ...(wins > 0 ? [`Earned in ${counted(wins, "win")}: ${rewardsFor(wins)}.`] : []),
    ...(boon ? [`+${BOON} morale bonus to ${boon}, for one challenge.`] : []),
  ];
}

/** What a character adds to the d20 for each metric, under whatever has just changed. */
export function skillsMessage({ draft }: View, character: Character): Message {
  const sheet = villageSheetOf(draft, character);
  const entered = SKILLS.filter((skill) => sheet[skill] !== null).map(
    (skill) => `${SKILL_TABLE[skill].name} ${skillValue(skill, sheet[skill])}`,
  );
  const asked = sheet.casterAsked;
  return {
    game: "village",
    title: `${character.name}: village skills`,
    body: [
      ...storyLines(draft.story),
      small(entered.join(" · ") || "No skills entered yet."),
      ...(asked === null ? [] : [`Caster level ${asked} counts once the GM allows it.`]),
      ...rewardLines(draft, character),
    ],
    fields: METRICS.map((metric) => {
      const aptitude = bestAptitude(sheet, metric);
      return { name: METRIC_TABLE[metric].name, value: `${signed(aptitude.total)} ${source(aptitude)}`, inline: true };
    }),
    rows: [asked === null ? [] : casterButtons(character, asked), hasBoonToPick(sheet) ? boonSelect(character.id) : []],
  };
}
