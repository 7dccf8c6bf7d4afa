import { md, small } from "../markup.ts";
import type { Message } from "../message.ts";

/** Every command of the game, each under the words that call it. */
export const guideMessage = (commands: readonly (readonly [path: string, description: string])[]): Message => ({
  game: "steading",
  title: "The steading's commands",
  body: [
    ...commands.map(([path, description]) => md`/${path}: ${description}`),
    "",
    small(
      "The facts come from a fan copy of Stonetop, by Jeremy Strandberg. If your book differs, the GM can edit any number. /rules has every move, and /undo takes anything back.",
    ),
  ],
});
