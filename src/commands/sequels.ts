import { WEEK_PROCEDURE } from "../domain/village/challenge.ts";
import type { Context } from "./framework/context.ts";
import type { Shown } from "./framework/reply.ts";
import { showBoard } from "./village/board.ts";

/** What takes the place of a procedure's own message once it has ended, by the kind of procedure. */
export const SEQUELS: Partial<Record<string, (ctx: Context) => Shown>> = {
  [WEEK_PROCEDURE]: showBoard,
};
