import { stringify } from "csv-stringify/sync";
import type { Upload } from "../../src/sandbox/discord/files.ts";
import type { Chance } from "./chance.ts";
import type { Typist } from "./typing.ts";

const HEADINGS = ["From", "To", "Book row", "Title", "Opening words", "Gain", "Cost", "Veil", "For the GM"];

/** A d20 table of any size, with some of the book's rows among the GM's own. */
export function houseTableFile(chance: Chance, typist: Typist): Upload {
  const sometimes = (value: string) => (chance.odds(0.4) ? value : "");
  const gold = () => sometimes(chance.oneOf(["25", "1,200 gp", "2d6 × 10", "d6 + 5"]));
  const ownRow = () => [
    "",
    typist.text(60),
    sometimes(typist.text(300)),
    gold(),
    gold(),
    sometimes(chance.oneOf(["affairs", "marriage"])),
    sometimes(typist.text(200)),
  ];
  const width = chance.oneOf([1, 2, 5, 10]);
  const rows = Array.from({ length: 20 / width }, (_, place) => [
    place * width + 1,
    (place + 1) * width,
    ...(chance.odds(0.4) ? [chance.between(1, 20)] : ownRow()),
  ]);
  const text = stringify([HEADINGS, ...rows]);
  // An old spreadsheet's encoding has to be guessed, and so the preview offers others.
  return {
    name: "house.csv",
    data: chance.odds(0.15) ? Buffer.from(text.replace(/[^\0-\xff]/g, "é"), "latin1") : text,
  };
}
