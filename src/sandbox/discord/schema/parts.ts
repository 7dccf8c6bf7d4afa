import * as z from "zod";

export const snowflake = z.string().regex(/^\d{17,20}$/, "is not a snowflake");
export const customId = z.string().min(1).max(100);

/** Text that must say something. Discord trims it before counting. */
export const words = (max: number) => z.string().trim().min(1).max(max);
export const optionalWords = (max: number) => z.string().trim().max(max).nullish();
export const count = (min: number, max: number) => z.int().min(min).max(max);

export function distinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function totalLength(texts: readonly (string | null | undefined)[]): number {
  return texts.reduce((total, text) => total + (text?.length ?? 0), 0);
}
