import * as z from "zod";
import { LIMITS } from "../limits.ts";

export const id = z.string().regex(/^[0-9a-z]{1,16}$/);
export const name = z.string().min(1).max(LIMITS.nameLength);
export const modifier = z.int().min(-LIMITS.modifier).max(LIMITS.modifier);

/** The id of one of the declared games, or "campaign" for what belongs to none. */
export const gameId = z.string().regex(/^[a-z-]{1,32}$/);
export type GameId = z.infer<typeof gameId>;

/** What the Winter Turn's tables can force on a character, and a player or the GM can veil. */
export const THEMES = ["pregnancy", "child-harm", "affairs", "marriage"] as const;
export type Theme = (typeof THEMES)[number];
export const veils = z.array(z.enum(THEMES)).readonly();

export const VICTIM_PICKERS = ["dice", "player", "gm"] as const;
export const MISSING_TARGET_RULES = ["reroll", "nothing"] as const;
export const VILLAGE_ORDERS = ["check-first", "event-first"] as const;
export const VOTE_MODES = ["owner", "majority"] as const;

export const PRICE = { min: 0, max: 100_000 } as const;
/** A bonus that cost nothing would always be bought. */
export const BONUS_PRICE = { ...PRICE, min: 1 } as const;
const price = z.int().min(PRICE.min).max(PRICE.max);
const step = price.min(BONUS_PRICE.min);

/** In gp: the Winter Turn's three lifestyles, one dependent's keep, and each +1 on the two tables that sell them. */
export const prices = z
  .object({ "while-away": price, personal: price, build: price, keep: price, personalStep: step, buildStep: step })
  .readonly();
export type Prices = z.infer<typeof prices>;

export const BOOK_PRICES: Prices = {
  "while-away": 12,
  personal: 120,
  build: 600,
  keep: 12,
  personalStep: 50,
  buildStep: 100,
};

export const settingsRow = z.object({
  id,
  victims: z.enum(VICTIM_PICKERS),
  missingTarget: z.enum(MISSING_TARGET_RULES),
  villageOrder: z.enum(VILLAGE_ORDERS),
  villageVotes: z.enum(VOTE_MODES),
  villageAutoResolve: z.boolean(),
  planner: z.boolean(),
  realDice: z.boolean(),
  veils,
  prices,
});
export type Settings = z.infer<typeof settingsRow>;

export const DEFAULT_SETTINGS: Settings = {
  id: "settings",
  victims: "dice",
  missingTarget: "reroll",
  villageOrder: "check-first",
  villageVotes: "owner",
  villageAutoResolve: false,
  planner: true,
  realDice: false,
  veils: [],
  prices: BOOK_PRICES,
};

/** One member or one server role that the GM has named as a GM. */
export const gmRow = z.object({ id, memberId: id.nullable(), roleId: z.string().nullable() });

export const DEADLINE_HOURS = { min: 1, max: 14 * 24 } as const;

/** How long the GM allows for each of a game's rounds, such as a winter or a season. */
export const timeLimitRow = z.object({
  id,
  game: gameId,
  hours: z.int().min(DEADLINE_HOURS.min).max(DEADLINE_HOURS.max),
});

export const LEVELS = { min: 1, max: 20 } as const;

export const characterRow = z.object({
  id,
  name,
  /** The member who plays them. Only a GM acts for a character with none. */
  playerId: id.nullable(),
  level: z.int().min(LEVELS.min).max(LEVELS.max),
  gold: z.int().min(0).max(LIMITS.gold),
  /** Unknown until a roll first needs it. */
  persuasion: modifier.nullable(),
  conSave: modifier.nullable(),
  retired: z.boolean(),
});
export type Character = z.infer<typeof characterRow>;

/** A member's private choices. They are no row of the campaign, so they reach neither journal nor export. */
export interface Preferences {
  readonly veils: readonly Theme[];
  readonly realDice: boolean;
  readonly pings: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = { veils: [], realDice: false, pings: true };
