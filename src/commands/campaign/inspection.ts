import Sqlite from "better-sqlite3";
import { CAMPAIGN_SOUNDNESS, type Check, never } from "../../domain/campaign/soundness.ts";
import { look, sceneNames } from "../../domain/engine/procedure.ts";
import type { Roll } from "../../domain/engine/roll.ts";
import type { AllRows } from "../../domain/rows/index.ts";
import type { Procedure } from "../../domain/rows/procedure.ts";
import { quoted } from "../../domain/words.ts";
import { damaged } from "../../files/archive/damage.ts";
import { procedureMessage } from "../../views/procedure.ts";
import type { Context } from "../framework/context.ts";
import type { Game } from "../framework/game.ts";

const MOST_THROWS = 100_000;

/** Odds are found by trying every throw, so dice far beyond any rule's would stall the bot. */
function isThrowable({ dice, plus = [] }: Roll): boolean {
  const notations = [dice, ...plus.flatMap(({ amount }) => (typeof amount === "string" ? amount : []))];
  let throws = 1;
  for (const notation of notations) {
    const [count = 0, sides = 0] = notation.split("d").map(Number);
    if (count < 1 || sides < 1) return false;
    throws *= Math.max(2, sides) ** count;
  }
  return throws <= MOST_THROWS;
}

export const checksOf = (games: readonly Game[]): Check[] => [
  ...CAMPAIGN_SOUNDNESS,
  never("procedures", "something rolls dice that no rule calls for", () => ({ tape }) => {
    return !Object.values(tape.rolls).every(({ roll }) => isThrowable(roll));
  }),
  never("procedures", "something was played that no game of mine has", () => ({ game, kind }) => {
    return !games.some(({ id, procedures }) => id === game && Object.hasOwn(procedures, kind));
  }),
  ...games.flatMap(({ soundness }) => soundness),
];

/** Shows an open procedure as play would, so that one which could never go on is found now. */
function requirePlayable(ctx: Context, { id, title, queue }: Procedure): void {
  const known = new Set(sceneNames());
  const unknown = queue.find(({ scene }) => !known.has(scene));
  if (unknown) throw damaged(`${quoted(title)} waits on a scene that I do not know, ${quoted(unknown.scene)}`);
  try {
    const procedure = ctx.draft.need("procedures", id);
    procedureMessage(ctx.view, procedure, look(ctx.draft, procedure));
  } catch (error) {
    throw error instanceof Sqlite.SqliteError ? error : damaged(`${quoted(title)} cannot be played on`);
  }
}

/** Refuses a staged campaign that play could not have made. Each `step` runs in it, between other people's actions. */
export async function inspect(rows: AllRows, step: <T>(work: (ctx: Context) => T) => Promise<T>): Promise<void> {
  for (const check of await step(({ games }) => checksOf(games))) {
    const flaw = await step(() => check(rows));
    if (flaw) throw damaged(flaw);
  }
  for (const procedure of rows.procedures.filter(({ open }) => open))
    await step((ctx) => requirePlayable(ctx, procedure));
}
