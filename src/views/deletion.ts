import { counted } from "../domain/words.ts";
import { control, word } from "./control.ts";
import { code, md } from "./markup.ts";
import type { Form, Message, View } from "./message.ts";

/** Each carries the campaign's id, so that an old one never deletes the campaign that came after. */
export const exportFirst = control("delete-export", word);
export const askDeletion = control("delete-ask", word);
export const confirmDeletion = control("delete-confirm", word);

export const CONFIRMATION = "delete";

export const deletionOffer = ({ draft }: View, { id, name }: { id: string; name: string }): Message => ({
  game: "campaign",
  title: `Delete “${name}”?`,
  body: [
    `This erases ${counted(draft.all("characters").length, "character")}, every other sheet, the whole history and any copy kept from before a restore.`,
    "Its GMs and everyone's veils are kept, so that a restore here finds them.",
    md`${code("/undo")} cannot bring it back. Only an export can, so take one first.`,
  ],
  rows: [
    [
      { id: exportFirst(id), label: "Export it first", tone: "primary" },
      { id: askDeletion(id), label: "Delete it…", tone: "danger" },
    ],
  ],
});

export const deletionForm = (id: string): Form => ({
  id: confirmDeletion(id),
  title: "Delete the campaign for good",
  fields: [{ key: "word", label: `Type “${CONFIRMATION}” to confirm` }],
});

export const clearingMessage = (name: string, cleared: boolean): Message => ({
  game: "campaign",
  title: `${name} is deleted`,
  body: [
    cleared ? "All of it has been erased, but for who its GMs are and what is veiled." : "Erasing what was stored…",
  ],
});

export const deletedMessage = (name: string, gmName: string): Message => ({
  game: "campaign",
  title: `${name} is deleted`,
  body: [md`${gmName} deleted it. With an export, ${code("/campaign restore")} can bring it back here.`],
});
