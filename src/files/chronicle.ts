import type { Passage } from "../domain/campaign/chronicle.ts";
import type { Line } from "../domain/rows/procedure.ts";

/** Whatever CommonMark or GitHub would read as markup, HTML or a link. */
const SPECIAL = /[\\`*_~[\]<>#|&@]|:(?=\S)|^[-+=]|(?<=^\d+)[.)]|(?<=www)\./gi;

const escaped = (text: string): string => text.replace(SPECIAL, "\\$&");

/** Rulings are left out: they explain the rules, and this is the story. */
const BLOCKS: Record<Line["kind"], (text: string, teller: string) => string> = {
  heading: (text) => `**${text}**`,
  tale: (text) => text,
  paragraph: (text, teller) => `> ${text}\n>\n> *Told by ${teller}*`,
  aside: (text) => `*${text}*`,
  roll: (text) => `- 🎲 ${text}`,
  change: (text) => `- ${text}`,
  ruling: () => "",
};

/** Of games, characters and members, by id. An erased member has none. */
type Names = ReadonlyMap<string, string | null>;

function* blocksOf(passages: Iterable<Passage>, names: Names): Generator<string> {
  let above = { year: 0, caption: "" };
  for (const { year, game, characterId, memberId, story } of passages) {
    const teller = escaped(names.get(memberId ?? "") ?? "a former player");
    const told = story.map(({ kind, text }) => BLOCKS[kind](escaped(text), teller)).filter(Boolean);
    if (told.length === 0) continue;
    const caption = [names.get(game), names.get(characterId ?? "")].filter(Boolean).join(" · ");
    if (year !== above.year) yield `## Year ${year}`;
    if (year !== above.year || caption !== above.caption) yield `### ${escaped(caption)}`;
    yield* told;
    above = { year, caption };
  }
}

/**
 * The story in the order that it happened, a piece at a time, under a new heading whenever the year, the game or the
 * character changes.
 */
export function* chronicleMarkdown(title: string, passages: Iterable<Passage>, names: Names): Generator<string> {
  yield `# ${escaped(title)}\n`;
  let inList = false;
  for (const block of blocksOf(passages, names)) {
    const isItem = block.startsWith("- ");
    yield `${inList && isItem ? "" : "\n"}${block}\n`;
    inList = isItem;
  }
}
