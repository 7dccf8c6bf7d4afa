import type { Source } from "../../domain/engine/working-copy.ts";
import type { Kind } from "../../domain/rows/index.ts";

/** The same source, which also adds each row that it gives to `read`. A procedure holds only a story, told by the bot. */
export function noting(source: Source, read: unknown[]): Source {
  function noted<T>(kind: Kind, rows: T): T {
    if (kind !== "procedures") read.push(rows);
    return rows;
  }
  return {
    all: (kind, match) => noted(kind, source.all(kind, match)),
    count: (kind, match) => source.count(kind, match),
    outline: (kind, match, columns) => noted(kind, source.outline(kind, match, columns)),
    get: (kind, id) => noted(kind, source.get(kind, id)),
    highest: (kind, column) => noted(kind, source.highest(kind, column)),
  };
}

/** Every text with a slash in it, however deep it lies. */
export function slashedIn(value: unknown): string[] {
  if (typeof value === "string") return value.includes("/") ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(slashedIn) : [];
}
