import { LIMITS } from "../../domain/limits.ts";
import { namedIn } from "../../domain/steading/labels.ts";
import { folded } from "../../domain/words.ts";
import type { Context } from "../framework/context.ts";
import { type CommandOption, text } from "../framework/options.ts";

/**
 * A name that autocompletes from those on the sheet, and may also be a new one. Each is offered under its name alone,
 * so that the value, the label and the bare name are one and the same.
 */
export function nameAmong(
  description: string,
  among: (ctx: Context) => readonly { name: string }[],
  maxLength?: number,
) {
  const { definition, read } = text(description, maxLength);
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

/** Null takes the note away. */
export function noteOption(maxLength: number = LIMITS.remarkLength): CommandOption<string | null | undefined> {
  const note = text('A note for the sheet, or "none" to remove it', maxLength);
  return {
    ...note,
    read(ctx, name) {
      const typed = note.read(ctx, name);
      return typed?.toLowerCase() === "none" ? null : typed;
    },
  };
}
