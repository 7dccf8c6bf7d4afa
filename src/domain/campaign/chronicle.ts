import type { GameId } from "../rows/campaign.ts";
import type { Line } from "../rows/procedure.ts";

/** What the chronicle shows of one action. */
export interface Passage {
  readonly number: number;
  readonly at: number;
  readonly memberId: string | null;
  readonly year: number;
  readonly game: GameId;
  readonly characterId: string | null;
  readonly secret: boolean;
  readonly story: readonly Line[];
}

/** Which passages to read. */
export interface Scope {
  readonly year?: number;
  readonly game?: GameId;
  readonly characterId?: string;
}
