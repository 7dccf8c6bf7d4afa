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

/** What the chronicle needs to know of a game. It holds no function, so that it can be sent to another thread. */
export interface Chapter {
  readonly id: GameId;
  readonly name: string;
  /** The lines that every turn repeats word for word. */
  readonly stockLines: readonly string[];
}

/** The passages without their stock lines. One that had nothing else is still given, with an empty story. */
export function* abridged(passages: Iterable<Passage>, chapters: readonly Chapter[]): Generator<Passage> {
  const stock = new Map(chapters.map(({ id, stockLines }) => [id, new Set(stockLines)]));
  for (const passage of passages) {
    const isStock = ({ kind, text }: Line) => kind !== "paragraph" && stock.get(passage.game)?.has(text);
    yield { ...passage, story: passage.story.filter((line) => !isStock(line)) };
  }
}
