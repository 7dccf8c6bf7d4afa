import type { Challenge, Week } from "../../domain/rows/village.ts";
import type { Live } from "../message.ts";

/** A week has one message: its board, then its dice, and the ending too if it was the last. */
export const liveWeek = ({ id }: Week, page = 0): Live => ({ kind: "village-week", id, page });

export const liveGathering = ({ id }: Challenge, page = 0): Live => ({ kind: "village-gathering", id, page });
