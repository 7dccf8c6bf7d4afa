import { control, word } from "../control.ts";
import type { Button, Message } from "../message.ts";

export const PREVIEW_MINUTES = 30;

export const cancelPreview = control("preview-cancel", word, word);

export const cancelButton = (kind: string, id: string): Button => ({ id: cancelPreview(kind, id), label: "Cancel" });

export const NOT_YET_SAVED = `Nothing is saved yet. This preview lasts ${PREVIEW_MINUTES} minutes.`;

/** What a preview becomes once it has been answered. */
export const closedPreview = (title: string): Message => ({ game: "campaign", title });
