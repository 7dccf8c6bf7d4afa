import * as z from "zod";
import { gameId, id, name } from "../../domain/rows/campaign.ts";
import type { AllRows } from "../../domain/rows/index.ts";
import { story } from "../../domain/rows/procedure.ts";

export const FORMAT = "overwinter";

const time = z.int().min(0).max(Date.UTC(9999, 0));

export const member = z.object({
  id,
  userId: z
    .string()
    .regex(/^\d{1,20}$/)
    .nullable(),
  name: name.nullable(),
});

export const entry = z.object({
  at: time,
  memberId: id.nullable(),
  game: gameId,
  year: z.int().min(0),
  characterId: id.nullable(),
  summary: z.string(),
  secret: z.boolean(),
  story,
  rolled: z.array(z.string()).readonly(),
});
export type ArchivedEntry = z.infer<typeof entry>;

/** What an export says of itself. `leftOut` is how many of the oldest entries did not fit. */
export const heading = z.object({ exportedAt: time, name, leftOut: z.int().min(0) });

/** A campaign as an export holds it. */
export interface Archive extends z.infer<typeof heading> {
  readonly members: readonly z.infer<typeof member>[];
  readonly rows: AllRows;
  /** Oldest first. */
  readonly journal: readonly ArchivedEntry[];
}
