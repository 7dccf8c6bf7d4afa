import type { WantedSkill } from "../domain/campaign/skills.ts";
import { readFoundryCharacter } from "./foundry/character.ts";
import type { Imported } from "./imported.ts";
import { readParty } from "./party.ts";
import { textOf } from "./text.ts";

/** Reads a party's spreadsheet or one Foundry actor. What the file holds decides, whatever it is called. */
export async function readCharacters(bytes: Uint8Array, wanted: readonly WantedSkill[]): Promise<Imported> {
  const text = await textOf(bytes, "a sheet saved as CSV, or a Foundry actor's JSON");
  return /^\s*(\[\s*)?\{/.test(text) ? readFoundryCharacter(text, wanted) : readParty(text, wanted);
}
