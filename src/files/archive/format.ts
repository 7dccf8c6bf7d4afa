import * as z from "zod";
import { gameId, id, name } from "../../domain/rows/campaign.ts";
import { KINDS, type Kind, ROWS, type Row } from "../../domain/rows/index.ts";
import { story } from "../../domain/rows/procedure.ts";

export const FORMAT = "overwinter";

const time = z.int().min(0).max(Date.UTC(9999, 0));

const member = z.object({
  id,
  userId: z
    .string()
    .regex(/^\d{1,20}$/)
    .nullable(),
  name: name.nullable(),
});

const entry = z.object({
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

const rows = z.strictObject(
  Object.fromEntries(KINDS.map((kind) => [kind, z.array(ROWS[kind])])),
) as z.ZodType as z.ZodType<{
  [K in Kind]: Row<K>[];
}>;

/** A campaign as an export holds it. */
export const archive = z.object({
  exportedAt: time,
  name,
  members: z.array(member),
  rows,
  /** How many of the oldest entries did not fit. */
  leftOut: z.int().min(0),
  /** Oldest first. */
  journal: z.array(entry),
});
export type Archive = z.infer<typeof archive>;
