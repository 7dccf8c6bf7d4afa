import * as z from "zod";

type Arg = string | number;

/** Makes the custom ids of one kind of button, select or form, and reads their arguments back. */
export interface Control<Args extends Arg[]> {
  (...args: Args): string;
  readonly key: string;
  readonly schema: z.ZodType<Args>;
}

/** Ids stay in channels for years, so a control's key and the order of its arguments must not change. */
export function control<const Types extends z.ZodType<Arg>[]>(key: string, ...types: Types) {
  type Args = { -readonly [I in keyof Types]: z.output<Types[I]> & Arg };
  const schema = z.tuple(types as never) as z.ZodType;
  return Object.assign((...args: Arg[]) => [key, ...args].join("|"), { key, schema }) as unknown as Control<Args>;
}

export function splitControlId(customId: string): { key: string; args: string[] } {
  const [key = "", ...args] = customId.split("|");
  return { key, args };
}

export const word = z.string();
export const number = z.coerce.number().int();
