import { customType, integer } from "drizzle-orm/sqlite-core";
import * as z from "zod";

export const flag = () => integer({ mode: "boolean" }).notNull();

/** A draft's copies are shallow, so a change made in place must fail, and not go unsaved. */
function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export function json<T>(schema: z.ZodType<T>) {
  let compiled: z.ZodType<T> | undefined;
  return customType<{ data: T; driverData: string }>({
    dataType: () => "text",
    toDriver: (value) => JSON.stringify(value),
    fromDriver(text) {
      compiled ??= z.compile(schema);
      return frozen(compiled.parse(JSON.parse(text)));
    },
  })().notNull();
}
