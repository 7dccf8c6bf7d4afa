import { LIMITS } from "../../domain/limits.ts";
import { namedIn } from "../../domain/steading/labels.ts";
import { oneLine } from "../../domain/typed.ts";
import { folded } from "../../domain/words.ts";
import type { Context } from "../framework/context.ts";
import { type CommandOption, text } from "../framework/options.ts";

/**
 * A name that autocompletes from those on the sheet, and may also be a new one. Each is offered under its name alone,
 * so that the value, the label and the bare name are one and the same.
 */
export function nameAmong(description: string, among: (ctx: Context) => readonly { name: string }[]) {
  const { definition, read } = text(description);
  return {
    definition: { ...definition, autocomplete: true },
    read,
    suggest(ctx, typed) {
      const all = among(ctx).filter(({ name }) => folded(name).includes(folded(typed)));
      return all.filter((each) => namedIn(all, each.name) === each).map(({ name }) => ({ value: name, label: name }));
    },
  } as CommandOption<string | undefined>;
}

export const renameOption = text("A new name");

const note = text('A few words for the sheet, or "none" to remove them', LIMITS.remarkLength);

/** Null takes the note away. */
export const noteOption: CommandOption<string | null | undefined> = {
  ...note,
  read(ctx, name) {
    const typed = note.read(ctx, name);
    return typed?.toLowerCase() === "none" ? null : typed;
  },
};

export const typedNote = (typed: string): string | null =>
  typed ? oneLine("The note", typed, LIMITS.remarkLength) : null;
