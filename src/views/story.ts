import type { GameId } from "../domain/rows/campaign.ts";
import type { Line } from "../domain/rows/procedure.ts";
import { bold, joined, md, small, type Text, unlinked } from "./markup.ts";
import type { Message } from "./message.ts";

const STYLES: Record<Line["kind"], (text: string) => Text> = {
  heading: bold,
  roll: (text) => md`🎲 ${text}`,
  tale: (text) => text,
  paragraph: (text) => md`✍️ ${text}`,
  change: (text) => md`▸ ${text}`,
  ruling: (text) => small(`⚖️ Our ruling: ${text}`),
  aside: small,
};

/** A story, a line each, with a gap above every heading but the first. A roll does not repeat its heading. */
export const storyLines = (story: readonly Line[]): Text[] =>
  story.map(({ kind, text }, index) => {
    const above = story[index - 1];
    if (kind === "heading" && above) return joined(["", bold(unlinked(text))]);
    const echo = kind === "roll" && above?.kind === "heading" ? `${above.text}: ` : "";
    const line = STYLES[kind](text.startsWith(echo) ? text.slice(echo.length) : text);
    // A story keeps users' words long after the rows that they came from have gone. Its asides are the bot's own.
    return kind === "aside" || !text.includes("/") ? line : unlinked(line);
  });

/** The answer to a command that changed something: a title, and what the rules told of it. */
export const storyMessage = (game: GameId, title: string, story: readonly Line[]): Message => ({
  game,
  title,
  body: storyLines(story),
});
