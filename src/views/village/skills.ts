import type { Draft } from "../../domain/engine/draft.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { ATTRIBUTES } from "../../domain/rows/village.ts";
import type { Definition } from "../../domain/rows/village-definition.ts";
import { boonName, hasBoonToPick } from "../../domain/village/rewards.ts";
import { type Aptitude, bestAptitude, CASTER, enteredFor, skillsOf } from "../../domain/village/skills.ts";
import { skillValue, villageSheetOf } from "../../domain/village/villagers.ts";
import { signed } from "../../domain/words.ts";
import { small } from "../markup.ts";
import type { Button, Message, Select, View } from "../message.ts";
import { storyLines } from "../story.ts";
import { answerCaster, selectBoon } from "./controls.ts";

export const casterButtons = ({ id }: Character, level: number): Button[] => [
  { id: answerCaster(id, level, "allow"), label: `Allow caster level ${level}` },
  { id: answerCaster(id, level, "refuse"), label: "Turn it down" },
];

export const boonSelect = (characterId: string, boon: string): Select => ({
  id: selectBoon(characterId),
  placeholder: `Pick an attribute for the ${boon}`,
  choices: ATTRIBUTES.map((attribute) => ({ value: attribute, label: attribute })),
});

function source({ skill, tableBonus }: Aptitude): string {
  if (!skill) return "untrained";
  return skill + (tableBonus === 0 ? "" : `, counting ${signed(tableBonus)} for the trade`);
}

export function rewardLines(draft: Draft, character: Character): string[] {
  const sheet = villageSheetOf(draft, character);
  return [
    ...sheet.prizes.map(({ prize, wins }) => `Earned in ${wins > 1 ? `each of ${wins} wins` : "1 win"}: ${prize}.`),
    ...(sheet.boon ? [`${boonName(draft, sheet)} to ${sheet.boon}, for one challenge.`] : []),
  ];
}

/** What a character adds to the d20 for each metric, under whatever has just changed. */
export function skillsMessage({ draft }: View, definition: Definition, character: Character): Message {
  const sheet = villageSheetOf(draft, character);
  const entered = [...skillsOf(definition), CASTER].flatMap((skill) => {
    const value = enteredFor(sheet, skill);
    return value === null ? [] : `${skill} ${skillValue(skill, value)}`;
  });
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
    fields: definition.metrics.map((metric) => {
      const aptitude = bestAptitude(sheet, metric);
      return { name: metric.name, value: `${signed(aptitude.total)} ${source(aptitude)}`, inline: true };
    }),
    rows: [
      asked === null ? [] : casterButtons(character, asked),
      hasBoonToPick(sheet) ? boonSelect(character.id, boonName(draft, sheet)) : [],
    ],
  };
}
