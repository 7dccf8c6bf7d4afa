import { GAME_NAMES, type Passage } from "../domain/campaign/chronicle.ts";
import { GAMES } from "../domain/rows/campaign.ts";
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

function grouped<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** A passage shrinks to its text as soon as it is read, so a long story is never all in memory line by line. */
function written({ year, game, characterId, story }: Passage) {
  const blocks = story.map(({ kind, text }) => BLOCKS[kind](escaped(text)));
  return { year, game, characterId, text: blocks.filter(Boolean).join("\n") };
}

const told = (passages: readonly { text: string }[]): string[] => passages.map(({ text }) => text).filter(Boolean);

/**
 * The story by year and game. Winter Turns are played side by side, so each character's is gathered under their name;
 * the other games are one story that the whole table shares.
 */
export function chronicleMarkdown(title: string, passages: Iterable<Passage>, names: ReadonlyMap<string, string>) {
  const years = grouped(Array.from(passages, written), (each) => each.year);
  const parts: string[][] = [[`# ${escaped(title)}`]];
  for (const [year, ofYear] of [...years].sort(([a], [b]) => a - b)) {
    parts.push([`\n## Year ${year}\n`]);
    for (const game of GAMES) {
      const ofGame = ofYear.filter((each) => each.game === game);
      if (ofGame.length === 0) continue;
      parts.push([`\n### ${GAME_NAMES[game]}\n`]);
      if (game !== "winter-turn") {
        parts.push(told(ofGame));
        continue;
      }
      const byCharacter = grouped(ofGame, ({ characterId }) => names.get(characterId ?? ""));
      for (const [name, own] of [...byCharacter].sort(([a], [b]) => Number(!a) - Number(!b))) {
        parts.push([`\n#### ${escaped(name ?? "The party")}\n`], told(own));
      }
    }
  }
  return `${parts
    .flat()
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim()}\n`;
}
