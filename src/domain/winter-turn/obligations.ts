import type { Draft } from "../engine/draft.ts";
import type { Standing } from "../engine/question.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import type { Procedure } from "../rows/procedure.ts";
import { type Asset, MATTER_LENGTH, type Obligation, type Person } from "../rows/winter-turn.ts";
import { gp } from "../words.ts";
import { winterNumber } from "./winters.ts";

/** Those still open, oldest first. */
export const obligationsOf = (draft: Draft, { id }: Character): Obligation[] =>
  draft.all("obligations", { open: true, characterId: id });

/** A debt or a bill: one that the player can settle with gold. */
export const isPayable = ({ kind }: Pick<Obligation, "kind">): boolean => kind === "debt" || kind === "bill";

export const owedBy = (draft: Draft, { id }: Character): number =>
  draft.outline("obligations", { open: true, characterId: id }, ["gold"]).reduce((sum, { gold }) => sum + gold, 0);

/** What an obligation is, under the name that its person or asset has now: `150 gp for loans`. */
export function wordingOf(draft: Draft, obligation: Obligation): string {
  const { text, personId, assetId, gold } = obligation;
  const subject = personId ? draft.get("people", personId) : assetId ? draft.get("assets", assetId) : undefined;
  const what = subject ? text.replace("{name}", () => subject.name) : text;
  return isPayable(obligation) ? `${gp(gold)} for ${what}` : what;
}

/** For those added by hand. The tables may go past the limit, so that it never holds up a turn. */
export function requireRoomForObligation(draft: Draft, character: Character): void {
  const most = LIMITS.openObligationsPerCharacter;
  if (draft.hasRoom("obligations", most, { open: true, characterId: character.id })) return;
  throw new Refusal(`${character.name} has ${most} debts and open threads, the most a sheet holds. See /inbox.`);
}

type Matter = Pick<Obligation, "kind" | "text"> & Partial<Pick<Obligation, "gold" | "personId" | "holds" | "assetId">>;

export function addObligation(draft: Draft, character: Character, matter: Matter): Obligation {
  const unset = { gold: 0, personId: null, holds: null, assetId: null, note: "" };
  const winter = winterNumber(draft);
  const obligation = draft.add("obligations", { ...unset, ...matter, characterId: character.id, winter, open: true });
  const label = matter.kind === "debt" ? "Owed" : matter.kind === "bill" ? "Unpaid" : "For the GM";
  draft.change(`${label}: ${wordingOf(draft, obligation)}`);
  return obligation;
}

/** `reason` follows "150 gp for". */
export const addDebt = (draft: Draft, character: Character, gold: number, reason: string): Obligation =>
  addObligation(draft, character, { kind: "debt", text: reason, gold });

export const oweFavour = (draft: Draft, character: Character, text: string): Obligation =>
  addObligation(draft, character, { kind: "favour", text });

export const leaveToGm = (draft: Draft, character: Character, text: string): Obligation =>
  addObligation(draft, character, { kind: "thread", text });

export const leaveLoot = (draft: Draft, character: Character, text: string): Obligation =>
  addObligation(draft, character, { kind: "loot", text });

/** How many lines of an open scene its obligation repeats. */
const LINES_KEPT = 8;

/** Leaves a turn's open question to the GM, after the row and the dice that led to it, and with what was on offer. */
export function handToGm(draft: Draft, { log, characterId }: Procedure, left: Standing | undefined): void {
  if (!left || !characterId) return;
  const { prompt, options, entry } = left.question;
  const told = [...log, ...left.story].filter(({ kind }) => kind === "heading" || kind === "roll" || kind === "tale");
  const scene = told.slice(told.findLastIndex(({ kind }) => kind === "heading")).slice(-LINES_KEPT);
  const offered = entry ? [] : options.filter(({ listed }) => !listed);
  const text = [
    "Left open at winter's end.",
    ...scene.map(({ kind, text }) => (kind === "tale" ? text : `${text}.`)),
    prompt,
    offered.map(({ label, detail }) => (detail ? `${label} (${detail.replace(/\.$/, "")})` : label)).join(" / "),
  ];
  leaveToGm(draft, draft.need("characters", characterId), text.join(" ").trim().slice(0, MATTER_LENGTH));
}

/** Gives those that it closed. */
export function closeObligationsAbout(draft: Draft, { id, characterId }: Person | Asset): Obligation[] {
  const closed = [{ personId: id }, { assetId: id }].flatMap((about) =>
    draft.all("obligations", { open: true, characterId, ...about }),
  );
  for (const obligation of closed) obligation.open = false;
  return closed;
}
