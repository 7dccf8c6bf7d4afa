import * as z from "zod";
import { characterRow, modifier } from "../domain/rows/campaign.ts";

/** What a file says of one character. Whatever it leaves out stays as it is. */
export const importedSheet = characterRow
  .pick({ level: true, gold: true })
  .extend({ persuasion: modifier, conSave: modifier })
  .partial()
  .extend({ name: characterRow.shape.name, skills: z.record(z.string(), modifier) });
type ImportedSheet = z.infer<typeof importedSheet>;

export interface Imported {
  /** `player` is as the file has it: a name, a mention or an id. */
  readonly sheets: readonly (ImportedSheet & { readonly player?: string })[];
  /** How numbers were worked out, and what was left out. */
  readonly notes: readonly string[];
}
