import type { Skills } from "../../domain/campaign/skills.ts";

/** What a file says of one character. Whatever it leaves out stays as it is. */
export interface ImportedSheet {
  readonly name: string;
  /** As the file has it: a name, a mention or an id. */
  readonly player?: string;
  readonly level?: number;
  readonly gold?: number;
  readonly persuasion?: number;
  readonly conSave?: number;
  readonly skills: Skills;
}

export interface Imported {
  readonly sheets: readonly ImportedSheet[];
  /** What was left out. */
  readonly notes: readonly string[];
  /** How numbers were worked out. */
  readonly sums: readonly string[];
}
