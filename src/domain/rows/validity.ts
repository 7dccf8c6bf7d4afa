import * as z from "zod";
import { type Change, type Kind, ROWS } from "./index.ts";

const compiled = new Map<z.ZodType, z.ZodType>();

function schemaOf(kind: Kind, column: string): z.ZodType {
  const schema = (ROWS[kind].shape as Record<string, z.ZodType>)[column];
  if (!schema) throw new Error(`${kind} has no column ${column}`);
  const fast = compiled.get(schema) ?? z.compile(schema);
  compiled.set(schema, fast);
  return fast;
}

/** Stops a value that an export could not bring back. A rule refuses bad input first, so to fail here is a bug. */
export function requireValid({ kind, before, after }: Change): void {
  if (!after) return;
  for (const column in before ? after : ROWS[kind].shape) {
    const { error } = schemaOf(kind, column).safeParse(after[column]);
    if (error) throw new Error(`${kind}.${column} cannot be saved: ${z.prettifyError(error)}`);
  }
}
