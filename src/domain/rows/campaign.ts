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
};

/** One member or one server role that the GM has named as a GM. */
export const gmRow = z.object({ id, memberId: id.nullable(), roleId: z.string().nullable() });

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
