import type { Passage } from "../domain/campaign/chronicle.ts";
import type { Line } from "../domain/rows/procedure.ts";

/** Whatever CommonMark or GitHub would read as markup, HTML or a link. */
const SPECIAL = /[\\`*_~[\]<>#|&@]|:(?=\S)|^[-+=]|(?<=^\d+)[.)]|(?<=www)\./gi;

const escaped = (text: string): string => text.replace(SPECIAL, "\\$&");

/** Rulings are left out: they explain the rules, and this is the story. */
const BLOCKS: Record<Line["kind"], (text: string) => string> = {
  heading: (text) => `\n**${text}**\n`,
  tale: (text) => `\n${text}\n`,
  aside: (text) => `\n*${text}*\n`,
  roll: (text) => `- 🎲 ${text}`,
  change: (text) => `- ${text}`,
  ruling: () => "",
};

/** The story in the order that it happened, under a new heading whenever the year, the game or the character changes. */
export function chronicleMarkdown(title: string, passages: Iterable<Passage>, names: ReadonlyMap<string, string>) {
  const blocks = [`# ${escaped(title)}`];
  let above = { year: 0, caption: "" };
  for (const { year, game, characterId, story } of passages) {
    const told = story.map(({ kind, text }) => BLOCKS[kind](escaped(text))).filter(Boolean);
    if (told.length === 0) continue;
    const caption = [names.get(game), names.get(characterId ?? "")].filter(Boolean).join(" · ");
    if (year !== above.year) blocks.push(`\n## Year ${year}\n`);
    if (year !== above.year || caption !== above.caption) blocks.push(`\n### ${escaped(caption)}\n`);
    blocks.push(told.join("\n"));
    above = { year, caption };
  }
  return `${blocks
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim()}\n`;
}
