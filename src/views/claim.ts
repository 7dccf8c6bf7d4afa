import type { Character, GameId } from "../domain/rows/campaign.ts";
import { type Control, control, word } from "./control.ts";
import type { Button, Message } from "./message.ts";
import { inGroups } from "./pages.ts";
import { MAX } from "./payload.ts";

export const claimCharacter = control("claim", word);

const MOST_BUTTONS = 4;

/** A way to claim each character: a button that carries their id, or for many of them, lists. */
export function claimRows(characters: readonly Character[], claim: Control<[string]>): NonNullable<Message["rows"]> {
  if (characters.length <= MOST_BUTTONS)
    return [characters.map(({ id, name }) => ({ id: claim(id), label: `I play ${name}` }))];
  return inGroups(characters, MAX.choices).map((group, place) => ({
    id: claim(`list-${place}`),
    placeholder: place === 0 ? "Claim your character" : "More characters",
    choices: group.map(({ id, name, level }) => ({ value: id, label: name, detail: `Level ${level}` })),
  }));
}

/** Asked of someone who has no character, before they make one. */
export const whichIsYours = (
  game: GameId,
  characters: readonly Character[],
  claim: Control<[string]>,
  makeNew: Button["id"],
): Message => ({
  game,
  title: "Is one of these yours?",
  body: ["The GM has brought in characters who have no player yet."],
  rows: [...claimRows(characters, claim), [{ id: makeNew, label: "Make a new character" }]],
});
