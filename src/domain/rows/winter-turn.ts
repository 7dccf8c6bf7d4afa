import * as z from "zod";
import { tableDice } from "../engine/table-dice.ts";
import { LIMITS } from "../limits.ts";
import { id, name, prices, veils } from "./campaign.ts";

const gold = z.int().min(0).max(LIMITS.gold);
const note = z.string().max(LIMITS.noteLength);
export const ids = z.array(id).readonly();

const winterRow = z.object({ id, number: z.int().min(1), open: z.boolean() });
export type Winter = z.infer<typeof winterRow>;

/** Cheapest first. Each is also the lifestyle that allows it. */
export const ACTIVITIES = ["while-away", "personal", "build"] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const highlights = z.array(z.string()).readonly();

/** One character's winter. The procedure that plays it has the same id. */
const turnRow = z.object({
  id,
  winterId: id,
  characterId: id,
  /** How far it has got, by the book's numbers. Nothing has been rolled or paid at step 1. */
  step: z.int().min(1).max(6),
  activity: z.enum(ACTIVITIES).nullable(),
  /** The gold spent on the household's keep, and the debts for what the lifestyle and the dependents lacked. */
  livingPaid: gold,
  livingDebtId: id.nullable(),
  keepDebtId: id.nullable(),
  /** What has been paid for an activity that is still to roll. Null before it is chosen and once it is rolled. */
  refundable: gold.nullable(),
  /** The purse before the turn first touched it. */
  openingGold: z.int().nullable(),
  /** How far the purse had moved from that when the winter ended. */
  netGold: z.int(),
  /** The prices and house tables that were in use when it began, and that it finishes on. */
  prices,
  tableIds: ids,
  /** Earned for every active character. */
  partyXp: z.int().min(0),
  /** The title of each table row that it came to. */
  highlights,
  /** The people and assets that it brought. */
  gained: ids,
});
export type Turn = z.infer<typeof turnRow>;

export const BONDS = ["trueLove", "marriage", "confidant", "parental"] as const;
export type Bond = (typeof BONDS)[number];
export const BOND_STATES = ["sound", "threatened", "broken"] as const;
export type BondState = (typeof BOND_STATES)[number];
const bond = z.enum(BOND_STATES).nullable();

/** Someone in a character's life. Each kind of bond has a column, null if they never had that bond. */
const personRow = z.object({
  id,
  characterId: id,
  name,
  description: note,
  trueLove: bond,
  marriage: bond,
  confidant: bond,
  parental: bond,
  /** What last threatened or broke a bond. Empty while all is well. */
  cause: note,
  dependent: z.boolean(),
  dead: z.boolean(),
  /** The number of the latest winter when they died or a bond was last threatened, broken or repaired. */
  changedIn: z.int().min(0).nullable(),
});
export type Person = z.infer<typeof personRow>;

export const TIERS = ["modest", "lucrative"] as const;
export type Tier = (typeof TIERS)[number];
export const PERKS = ["lodgings", "spellcaster"] as const;
export type Perk = (typeof PERKS)[number];

const assetRow = z.object({
  id,
  characterId: id,
  name,
  description: note,
  tier: z.enum(TIERS),
  threatened: z.boolean(),
  /** Added to its next income roll. */
  omen: z.int().min(-2).max(2),
  perk: z.enum(PERKS).nullable(),
});
export type Asset = z.infer<typeof assetRow>;

/** All that is left of an asset, for spring to tell of. */
const lostAssetRow = z.object({ id, characterId: id, name, winter: z.int().min(0) });

export const EFFECTS = [
  "rested",
  "grief",
  "loneliness",
  "exhaustion",
  "stranded",
  "faction-broker",
  "private-broker",
  "prospect",
  "ward",
] as const;
export type EffectKind = (typeof EFFECTS)[number];
export const MAX_EXHAUSTION = 6;

const effectRow = z.object({
  id,
  characterId: id,
  kind: z.enum(EFFECTS),
  /** One, but for exhaustion. */
  levels: z.int().min(1).max(MAX_EXHAUSTION),
  /** Who the prospect or the ward is. */
  personId: id.nullable(),
});
export type Effect = z.infer<typeof effectRow>;

/**
 * - `debt`: gold owed.
 * - `bill`: an asset's unpaid bill. The asset is threatened while it stands.
 * - `threat`: a matter that keeps a bond threatened.
 * - `divorce`: the GM is to choose what the former spouse takes.
 * - `favour`: owed to a faction.
 * - `loot`: something found or made, for the GM to hand over.
 * - `thread`: anything else that waits on the GM.
 */
export const OBLIGATIONS = ["debt", "bill", "threat", "divorce", "favour", "loot", "thread"] as const;

export const MATTER_LENGTH = 2000;

const obligationRow = z.object({
  id,
  characterId: id,
  kind: z.enum(OBLIGATIONS),
  /** `{name}` stands for its person or asset, so that it follows a change of name. */
  text: z.string().min(1).max(MATTER_LENGTH),
  /** Zero, but for a debt or a bill. */
  gold,
  personId: id.nullable(),
  /** The bond with that person which it keeps threatened. */
  holds: z.enum(BONDS).nullable(),
  assetId: id.nullable(),
  /** The number of the latest winter when it arose, or zero before the first. */
  winter: z.int().min(0),
  open: z.boolean(),
  /** For the GM's eyes only. */
  note,
});
export type Obligation = z.infer<typeof obligationRow>;

/** The tables that the Winter Turn calls for and does not print. */
export const GM_TABLES = ["research", "gathering", "veins"] as const;
export type GmTable = (typeof GM_TABLES)[number];
export const GM_TABLE_NAMES: Record<GmTable, string> = {
  research: "Research",
  gathering: "Idyllic gathering",
  veins: "Vein Results",
};

const face = z.int().min(1).max(LIMITS.tableFaces);

/** One row of a table that the GM has uploaded. */
export const tableRowRow = z.object({
  id,
  table: z.enum(GM_TABLES),
  from: face,
  to: face,
  result: z.string().min(1).max(LIMITS.resultLength),
});

/** How an uploaded table is rolled. Without one, it is by the one die that its rows suggest. */
const tableDiceRow = z.object({ id, table: z.enum(GM_TABLES), dice: tableDice });

/** The book's four tables of outcomes, which a GM may replace. */
export const D20_TABLES = ["while-away", "personal-matters", "complications", "build-assets"] as const;
export type D20Table = (typeof D20_TABLES)[number];

/** `total` is the highest that a row may start at, on a table whose roll takes a bonus. */
export const HOUSE_LIMITS = { total: 40, gold: 1_000_000, dice: 10, sides: 100, times: 1000 } as const;

const upTo = (most: number) => z.int().min(1).max(most);

const total = upTo(HOUSE_LIMITS.total);

const fewDice = z.templateLiteral([z.int(), "d", z.int()]).refine((notation) => {
  const [count, sides] = notation.split("d").map(Number);
  return upTo(HOUSE_LIMITS.dice).safeParse(count).success && upTo(HOUSE_LIMITS.sides).safeParse(sides).success;
});
const added = z.object({ amount: z.int().min(-HOUSE_LIMITS.gold).max(HOUSE_LIMITS.gold), label: z.literal("") });

/** Whole gp, or a roll such as `2d6 + 5` or `1d6 × 50`. */
export const amount = z.union([
  upTo(HOUSE_LIMITS.gold),
  z.object({ dice: fewDice, plus: z.tuple([added]).readonly().optional(), times: upTo(HOUSE_LIMITS.times).optional() }),
]);
export type Amount = z.infer<typeof amount>;

const houseRow = z.object({
  from: total,
  /** Null for a last row that takes every higher total too. */
  to: total.nullable(),
  /** The first number of the book's row whose mechanics it has. Null for a row of the GM's own. */
  book: total.nullable(),
  title: name,
  opening: note,
  themes: veils,
  gain: amount.nullable(),
  cost: amount.nullable(),
  /** What it leaves in the GM's inbox. */
  matter: note,
});
export type HouseRow = z.infer<typeof houseRow>;

/** In order, with no overlap. A total that no row covers is rolled again. */
export const houseRows = z.array(houseRow).min(1).max(HOUSE_LIMITS.total).readonly();

/** It never changes, and is kept after it has been replaced for as long as a turn that began on it is under way. */
const houseTableRow = z.object({ id, table: z.enum(D20_TABLES), rows: houseRows, inUse: z.boolean() });
export type HouseTable = z.infer<typeof houseTableRow>;

export const LEGS = { min: 1, max: 30 } as const;
export const party = z.array(id).max(LIMITS.travellers).readonly();

/** One attempt on the winter roads. The procedure that plays it has the same id. */
const journeyRow = z.object({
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

export const WINTER_TURN_ROWS = {
  winters: winterRow,
  turns: turnRow,
  people: personRow,
  assets: assetRow,
  lostAssets: lostAssetRow,
  effects: effectRow,
  obligations: obligationRow,
  journeys: journeyRow,
  houseTables: houseTableRow,
  tableRows: tableRowRow,
  tableDice: tableDiceRow,
};
