import * as z from "zod";
import { LIMITS } from "../domain/limits.ts";
import { Refusal } from "../domain/refusal.ts";
import { grouped } from "../domain/words.ts";

/** A comment above it makes it bad JSON, but no list of lines. */
export const isJson = (text: string): boolean => /^\s*(\/\/.*\n\s*)?(\{|\[\s*[{"])/.test(text);

/** Parsing can take fifty times a file's size in memory, so the values that it may hold are counted first. */
export function jsonIn(text: string): unknown {
  let values = 0;
  for (const _ of text.matchAll(/[,[{]/g)) {
    if (++values <= LIMITS.jsonValues) continue;
    throw new Refusal(`That file holds over ${grouped(LIMITS.jsonValues)} values, far more than any sheet or table.`);
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("That file is damaged: its JSON is cut short or garbled. Export or save it again.");
  }
}

export const at = (source: unknown, path: string): unknown =>
  path.split(".").reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], source);

/** A list that stops at its first bad item, where `z.array` would describe every one. A missing list is empty. */
export const listOf = <T>(item: z.ZodType<T>) =>
  z
    .array(z.unknown())
    .nullish()
    .transform((values, context) => {
      const items: T[] = [];
      for (const value of values ?? []) {
        const parsed = item.safeParse(value);
        if (!parsed.success) {
          context.addIssue("An item is not of its kind");
          return z.NEVER;
        }
        items.push(parsed.data);
      }
      return items;
    });
