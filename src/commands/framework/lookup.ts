import { ApplicationCommandOptionType } from "discord-api-types/v10";
import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { visible } from "../../domain/typed.ts";
import { bestNamed, folded } from "../../domain/words.ts";
import { clip, MAX } from "../../views/payload.ts";
import type { Context } from "./context.ts";
import { type CommandOption, optional } from "./options.ts";

interface Named {
  readonly id: string;
  readonly name: string;
}

interface Lookup<T> {
  readonly noun: string;
  /** Everything that the caller may see, likeliest first. */
  among(ctx: Context): readonly T[];
  /** What the list shows, if more than the name. */
  label?(item: T, ctx: Context): string;
  /** How to make the first one. */
  readonly whenNone?: string;
}

/** Few enough to fit a message, however long the names. */
export const NAMED_IN_A_REFUSAL = 8;

function some(names: readonly string[]): string {
  const more = names.length - NAMED_IN_A_REFUSAL;
  const shown = names.slice(0, NAMED_IN_A_REFUSAL).map((name) => clip(name, LIMITS.nameLength));
  return shown.join("; ") + (more > 0 ? `; and ${more} more` : "");
}

/** Refuses an unknown name, and says which there are. */
export function noSuch(noun: string, value: string, items: readonly Named[], whenNone = ""): Refusal {
  const known = items.length > 0 ? `There is: ${some(items.map(({ name }) => name))}.` : whenNone;
  return new Refusal(`No ${noun} is called "${visible(value)}". ${known}`.trim());
}

/** An option that autocompletes. Discord may send back the value offered, its label, or whatever was typed. */
export function lookup<T extends Named>(description: string, source: Lookup<T>): CommandOption<T | undefined> {
  const { noun, among, whenNone } = source;
  const labelOf = (item: T, ctx: Context) => clip(source.label?.(item, ctx) ?? item.name, MAX.choiceText);

  function find(value: string, ctx: Context): T {
    const items = among(ctx);
    const wanted = folded(value);
    const ways = [
      () => items.filter((item) => item.id === value),
      () => bestNamed(items, value),
      () => items.filter((item) => folded(labelOf(item, ctx)) === wanted),
    ];
    for (const way of ways) {
      const [found, another] = way();
      if (another) throw new Refusal(`More than one ${noun} is called "${visible(value)}". Pick one from the list.`);
      if (found) return found;
    }
    throw noSuch(noun, value, items, whenNone);
  }

  return {
    ...optional(
      { type: ApplicationCommandOptionType.String, description, autocomplete: true, max_length: 200 },
      (value, ctx) => ctx.draft.recorder.searching(() => find(value, ctx)),
    ),
    suggest(ctx, typed) {
      const wanted = folded(typed);
      return among(ctx)
        .filter(({ name }) => !wanted || folded(name).includes(wanted))
        .slice(0, MAX.choices)
        .map((item) => ({ value: item.id, label: labelOf(item, ctx) }));
    },
  };
}
