import { expect } from "vitest";
import { openTable } from "../support/table.ts";

/** A table at which Ana plays Edda and Ben plays Bran. */
export async function openParty(options: { seed?: number } = {}) {
  const table = await openTable(options);
  await table.ana.command("character add", { name: "Edda", level: 3, gold: 200, persuasion: 1, "con-save": 2 });
  await table.ben.command("character add", { name: "Bran", level: 4, gold: 50, "con-save": -1 });
  return table;
}

export const sheetOf = async (player, character?: string) =>
  (await player.command("character sheet", character ? { character } : {})).message;

/** Every page of a message, by pressing on to the last. */
export async function pagesOf(reader, first) {
  const pages = [first];
  while (pages.at(-1).buttons.some(({ label, disabled }) => label === "More ▶" && !disabled)) {
    pages.push((await reader.press(pages.at(-1), "More ▶")).message);
  }
  return pages;
}

export const longName = (index: number) => `Person ${index} `.padEnd(80, "x");

export const refusal = (words: string | RegExp) => ({
  private: true,
  text: typeof words === "string" ? expect.stringContaining(words) : expect.stringMatching(words),
});
