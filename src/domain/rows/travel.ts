import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { id } from "./campaign.ts";

export const LEGS = { min: 1, max: 30 } as const;
export const party = z.array(id).max(LIMITS.travellers).readonly();

/** One attempt on the winter roads. The procedure that plays it has the same id. */
export const journeyRow = z.object({
  id,
  winterId: id,
  travellers: party,
  /** The travellers who pass every save, by adaptation or by magic. */
  shielded: party,
  legs: z.int().min(LEGS.min).max(LEGS.max),
  /** The legs attempted so far. None, until the party sets out. */
  walked: z.int().min(0).max(LEGS.max),
});
export type Journey = z.infer<typeof journeyRow>;
