import type { Character } from "../../domain/rows/campaign.ts";
import { METRIC_TABLE, METRICS } from "../../domain/village-challenge/metrics.ts";
import { type Aptitude, bestAptitude, SKILL_TABLE, SKILLS } from "../../domain/village-challenge/skills.ts";
import { sheetOf, skillValue } from "../../domain/village-challenge/villagers.ts";
import { signed } from "../../domain/words.ts";
import { control, number, word } from "../control.ts";
import { small } from "../markup.ts";
import type { Button, Message, View } from "../message.ts";
import { storyLines } from "../story.ts";

/** A character, the level that they asked for, and 1 to allow it. */
export const answerCaster = control("v-caster", word, number, number);

export const casterButtons = ({ id }: Character, level: number): Button[] => [
  { id: answerCaster(id, level, 1), label: `Allow caster level ${level}` },
  { id: answerCaster(id, level, 0), label: "Turn it down" },
];

function source({ skill, tableBonus }: Aptitude): string {
  if (!skill) return "untrained";
  return SKILL_TABLE[skill].name + (tableBonus === 0 ? "" : `, with its ${signed(tableBonus)}`);
}

/** What a character adds to the d20 for each metric, under whatever has just changed. */
export function skillsMessage({ draft }: View, character: Character): Message {
  const sheet = sheetOf(draft, character);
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
    ],
    fields: METRICS.map((metric) => {
      const aptitude = bestAptitude(sheet, metric);
      return { name: METRIC_TABLE[metric].name, value: `${signed(aptitude.total)} ${source(aptitude)}`, inline: true };
    }),
    rows: [asked === null ? [] : casterButtons(character, asked)],
  };
}
