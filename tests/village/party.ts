import { labelsOn, titleOf } from "../support/shown.ts";
import { openTable } from "../support/table.ts";

export const [STORM, RATS, PLAGUE, COLD, CALM, TWICE] = [1, 2, 3, 4, 5, 6];
export const HOUR = 3_600_000;

/** Totals for Food, Warmth, Health and Structure: Edda 8 0 0 0, Brannoc 2 7 0 0, Maren 0 0 6 0, Frédéric 0 0 0 9. */
const SHEETS = {
  ana: { name: "Edda", skills: { farmer: 4 } },
  ben: { name: "Brannoc", skills: { survival: 2, lumberjack: 3 } },
  cal: { name: "Maren", skills: { heal: 6 } },
  dee: { name: "Frédéric", skills: { carpenter: 5, perform: 4 } },
};

/**
 * Presses Resolve, and goes on if asked. Gives the next week's board, with the message of the dice as `past`. A week
 * that ends the challenge, or waits for real dice, has only the one message.
 */
export async function resolve(player, board) {
  const pressed = await player.press(board, /^Resolve/);
  return onward(labelsOn(pressed).includes("Resolve anyway") ? await player.press(pressed, "Resolve anyway") : pressed);
}

export async function onward(past) {
  if (!titleOf(past)?.endsWith("is over")) return past;
  const message = await past.next();
  return { message, text: message.text, past };
}

/** Presses a button that is under More. */
export const pressMore = async (player, board, label) => player.press(await player.press(board, "More"), label);

/** A table where each of the four players has a character with skills. */
export async function withParty(options = {}) {
  const table = await openTable(options);
  for (const [player, { name, skills }] of Object.entries(SHEETS)) {
    await table[player].command("character add", { name, level: 3, gold: 0 });
    await table[player].command("village skills", skills);
  }
  const players = [table.ana, table.ben, table.cal, table.dee];

  /** Each player in turn presses their job. Gives the board after the last press. */
  async function vote(board, jobs = ["Food", "Warmth", "Health", "Structure"]) {
    let latest = board;
    for (const [place, job] of jobs.entries()) if (job) latest = await players[place].press(board, job);
    return latest;
  }

  return {
    ...table,
    vote,
    start(terms = {}, events = [CALM]) {
      table.roll(...events);
      return table.gm.command("village start", { bonus: 0, ...terms });
    },
    /** One press each and one more. `dice` are the checks, then the next week's event. */
    async playWeek(board, dice, jobs?) {
      const voted = await vote(board, jobs);
      table.roll(...dice);
      return resolve(table.ana, voted);
    },
    async undo() {
      return table.gm.press(await table.gm.command("undo"), /^Undo/);
    },
  };
}

/** The answer to asking for an earlier action to be undone. */
export async function askToUndo(gm, summary) {
  const { choices } = await gm.autocomplete("undo", "action");
  return gm.command("undo", { action: choices.find(({ name }) => summary.test(name)).value });
}

export function metricsOn(shown) {
  const stats = shown.text.split("\n").findLast((line) => /^[\w ]+ -?\d+( · [\w ]+ -?\d+)+$/.test(line));
  return Object.fromEntries([...stats.matchAll(/(\w[\w ]*) (-?\d+)/g)].map(([, name, level]) => [name, Number(level)]));
}
