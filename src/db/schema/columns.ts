import { customType, integer } from "drizzle-orm/sqlite-core";
import type { z } from "zod";

export const flag = () => integer({ mode: "boolean" }).notNull();

export const json = <T>(schema: z.ZodType<T>) =>
  customType<{ data: T; driverData: string }>({
    dataType: () => "text",
    toDriver: (value) => JSON.stringify(value),
    fromDriver: (text) => schema.parse(JSON.parse(text)),
  })().notNull();
