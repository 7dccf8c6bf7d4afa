import { TO_2 } from "./to-2/index.ts";
import type { OldArchive, Upgrade } from "./upgrade.ts";

/** The step from each format to the next, starting at format 1. A release that changes what a row holds adds one. */
const STEPS: readonly (readonly Upgrade[])[] = [TO_2];

/** The format that this release writes. */
export const VERSION = STEPS.length + 1;

export function bringUpToDate(archive: OldArchive, version: number): void {
  for (const upgrade of STEPS.slice(version - 1).flat()) upgrade(archive);
}
