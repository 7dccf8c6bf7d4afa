import { actor } from "./actors.ts";
import { workbook } from "./reading.ts";

const MB = 1_000_000;

/** A workbook of a few kilobytes that unpacks to 20 MB. */
export const swollenWorkbook = () =>
  workbook({ Party: Array.from({ length: 620 }, (_, row) => [`${row}`.padEnd(32_500, "x")]) });

/** Uploads that are within the limit on size and past another, each with the cause that its refusal names. */
export const OVERSIZE = {
  "a heading with 9 MB of commas": [() => `Name,Level${",".repeat(9 * MB)}\nEdda,3`, "over 500,000 cells"],
  "9 MB of blank lines": [() => `Name,Level\n${"\n".repeat(9 * MB)}Edda,3`, "more than 1000 rows"],
  "a cell of 9 MB": [() => `Name,Level\n${"1 ".repeat(4.5 * MB)}x,3`, "over 32,767 characters"],
  "an actor with 9.9 MB of empty items": [
    () => actor().replace('"items":[', `"items":[${"{},".repeat(3.3 * MB)}`),
    "over 500,000 values",
  ],
  "a workbook that unpacks to 20 MB": [swollenWorkbook, "unpacks to over 16 MB"],
};
