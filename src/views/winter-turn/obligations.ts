import { activeCharacters } from "../../domain/campaign/characters.ts";
import { Draft } from "../../domain/engine/draft.ts";
import { LIMITS } from "../../domain/limits.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import type { Effect, Obligation } from "../../domain/rows/winter-turn.ts";
import { assetsOf } from "../../domain/winter-turn/assets.ts";
import { isPayable, wordingOf } from "../../domain/winter-turn/obligations.ts";
import { resolveObligation } from "../../domain/winter-turn/settling.ts";
import { capitalised, counted, gp } from "../../domain/words.ts";
import { control, number, word } from "../control.ts";
import { type InboxEntry, type InboxItem, type InboxSource, type Reader, turnInbox } from "../inbox.ts";
import { small, type Text } from "../markup.ts";
import type { Button, Form, Message } from "../message.ts";
import { inGroups, turnTo } from "../pages.ts";
import { clip, MAX } from "../payload.ts";

/** Each of these names an obligation, then the page of the inbox to go back to. */
export const pay = control("owed-pay", word, number);
export const readWhole = control("owed-read", word, number);
export const resolve = control("owed-resolve", word, number);
export const askOutcome = control("owed-outcome", word, number);
export const sendOutcome = control("owed-told", word, number);
export const askNote = control("owed-note", word, number);
export const sendNote = control("owed-noted", word, number);
export const takeAsset = control("owed-take", word, number);
/** The last number is the page of the list of assets. */
export const listAssets = control("owed-assets", word, number, number);
/** An effect, the levels that it had when shown, how many to clear, and the page of the inbox. */
export const clearExhaustion = control("owed-rest", word, number, number, number);

const HEADINGS: Record<Obligation["kind"], string> = {
  debt: "a debt",
  bill: "an unpaid bill",
  threat: "a threatened bond",
  divorce: "a divorce",
  favour: "a favour owed",
  loot: "something to hand over",
  thread: "an open thread",
};

/** A bond that has since been mended or broken is no longer threatened by its matter. */
const headingOf = ({ kind, holds }: Obligation): string => HEADINGS[kind === "threat" && !holds ? "thread" : kind];

/** Four items share a message. A longer note is whole in its form, and a longer matter behind a button. */
const NOTE_SHOWN = 160;
const MATTER_SHOWN = 450;

/** What settling it would bring about besides, by the rules that settle it. */
function consequences(draft: Draft, { id }: Obligation): Text[] {
  const trial = new Draft(draft, draft.world);
  resolveObligation(trial, trial.need("obligations", id));
  return trial.story.slice(1).map(({ text }) => small(`Once settled: ${text}`));
}

function rulingButtons(draft: Draft, character: Character, obligation: Obligation, page: number): Button[] {
  const at = [obligation.id, page] as const;
  if (isPayable(obligation)) return [{ id: resolve(...at), label: "Forgive" }];
  if (obligation.kind !== "divorce") {
    return [
      { id: resolve(...at), label: "Resolve" },
      { id: askOutcome(...at), label: "Resolve and say how" },
    ];
  }
  const hasAssets = assetsOf(draft, character).length > 0;
  return [
    ...(hasAssets ? [{ id: listAssets(...at, 0), label: "Take an asset" }] : []),
    { id: askOutcome(...at), label: "Take an item" },
    { id: resolve(...at), label: "Take nothing" },
  ];
}

function obligationItem(draft: Draft, reader: Reader, obligation: Obligation, page: number): InboxItem {
  const { id, kind, gold, note, winter } = obligation;
  const character = draft.need("characters", obligation.characterId);
  const wording = capitalised(wordingOf(draft, obligation));
  const lines: Text[] = [clip(wording, MATTER_SHOWN), ...consequences(draft, obligation)];
  const buttons: Button[] = wording.length > MATTER_SHOWN ? [{ id: readWhole(id, page), label: "Read it all" }] : [];
  if (isPayable(obligation)) {
    const short = character.gold < gold;
    if (short) lines.push(small(`🚫 Only ${gp(character.gold)} in the purse`));
    buttons.push({ id: pay(id, page), label: `Pay ${gp(gold)}`, disabled: short });
  } else if (!reader.isGm) lines.push(small("Waits on the GM"));
  if (reader.isGm) {
    if (note) lines.push(small(`🔒 ${clip(note.replace(/\s+/g, " "), NOTE_SHOWN)}`));
    buttons.push(...rulingButtons(draft, character, obligation, page));
    buttons.push({ id: askNote(id, page), label: "Note" });
  }
  const title = `${character.name}: ${headingOf(obligation)}${winter > 0 ? ` from winter ${winter}` : ""}`;
  return { title, about: `${character.name}'s ${kind}`, lines, buttons };
}

function exhaustionItem(draft: Draft, reader: Reader, { id, characterId, levels }: Effect, page: number): InboxItem {
  const clear = (cleared: number, label: string) => ({ id: clearExhaustion(id, levels, cleared, page), label });
  const buttons = levels > 1 ? [clear(levels, "Clear all"), clear(1, "Clear one level")] : [clear(1, "Clear")];
  const { name } = draft.need("characters", characterId);
  return {
    title: `${name}: exhaustion`,
    about: `${name}'s exhaustion`,
    lines: [`${counted(levels, "level")}, until the GM clears ${levels > 1 ? "them" : "it"}`],
    buttons: reader.isGm ? buttons : [],
  };
}

function rankOf(kind: Obligation["kind"], { isGm }: Reader): InboxEntry["rank"] {
  if (isPayable({ kind })) return isGm ? "chore" : "play";
  if (!isGm) return "chore";
  return kind === "loot" ? "loot" : "ruling";
}

/** What the reader can act on comes first: rulings for the GM, debts for a player. Only the page shown is loaded. */
export const openObligations: InboxSource = ({ draft }, reader) => {
  const characters = activeCharacters(draft).filter(({ playerId }) => reader.isGm || playerId === reader.memberId);
  const ids = new Set(characters.map(({ id }) => id));
  const concernsReader = ({ characterId }: { characterId: string }) => ids.has(characterId);
  const open = draft.outline("obligations", { open: true }, ["characterId", "kind"]).filter(concernsReader);
  const matters = open.map(
    ({ id, kind }): InboxEntry => ({
      id,
      rank: rankOf(kind, reader),
      show: (page) => obligationItem(draft, reader, draft.need("obligations", id), page),
    }),
  );
  const exhausted = draft
    .all("effects", { kind: "exhaustion" })
    .filter(concernsReader)
    .map(
      (each): InboxEntry => ({ id: each.id, rank: "chore", show: (page) => exhaustionItem(draft, reader, each, page) }),
    );
  return [...exhausted, ...matters];
};

/** One obligation by itself, in the inbox's place. */
export const matterMessage = (draft: Draft, obligation: Obligation, inboxPage: number): Message => ({
  game: "winter-turn",
  title: `${draft.need("characters", obligation.characterId).name}: ${headingOf(obligation)}`,
  body: [capitalised(wordingOf(draft, obligation))],
  rows: [[{ id: turnInbox(inboxPage), label: "Back to the inbox" }]],
});

export function assetPicker(draft: Draft, obligation: Obligation, inboxPage: number, page: number): Message {
  const character = draft.need("characters", obligation.characterId);
  const groups = inGroups(assetsOf(draft, character), MAX.choices);
  const { shown, buttons, footer } = turnTo(groups, page, (next) => listAssets(obligation.id, inboxPage, next));
  const choices = shown.map(({ id, name, tier }) => ({ value: id, label: name, detail: capitalised(tier) }));
  const list = { id: takeAsset(obligation.id, inboxPage), placeholder: "The asset that is lost", choices };
  const matter = matterMessage(draft, obligation, inboxPage);
  if (choices.length === 0) return { ...matter, footer: "There is no asset left to take." };
  return { ...matter, footer, rows: [list, buttons, ...(matter.rows ?? [])] };
}

export const outcomeForm = ({ id, kind }: Obligation, page: number): Form => ({
  id: sendOutcome(id, page),
  title: "Resolve",
  fields: [
    {
      key: "outcome",
      label: kind === "divorce" ? "The item taken" : "How it ends",
      hint: "The whole table will read this",
      maxLength: LIMITS.noteLength,
      long: kind !== "divorce",
    },
  ],
});

export const noteForm = ({ id, note }: Obligation, page: number): Form => ({
  id: sendNote(id, page),
  title: "Private note",
  fields: [
    {
      key: "note",
      label: "Note",
      hint: "Only a GM ever sees this. Empty it to remove it",
      value: note || undefined,
      maxLength: LIMITS.noteLength,
      long: true,
      optional: true,
    },
  ],
});
