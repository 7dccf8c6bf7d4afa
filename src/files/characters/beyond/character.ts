import { COINS, type Coin } from "../../../domain/coins.ts";
import { Refusal } from "../../../domain/refusal.ts";
import { at } from "../../json.ts";
import type { FifthEditionSheet } from "../fifth-edition.ts";
import { beyondFile } from "./file.ts";
import { howToFetch } from "./link.ts";
import { Modifiers } from "./modifiers.ts";

/** One character, from the JSON that D&D Beyond's character service gives. */
export function beyondCharacter(json: unknown): FifthEditionSheet {
  if (at(json, "success") === false) {
    throw new Refusal(
      "That file is D&D Beyond's answer that the character is not public. Set their privacy to Public there, load the same address again, and upload what it then gives.",
    );
  }
  const { data: file } = beyondFile.safeParse(at(json, "data") ?? at(json, "character") ?? json);
  if (!file) throw new Refusal(`That is not a whole character from D&D Beyond. ${howToFetch()}`);

  const level = file.classes.reduce((sum, each) => sum + each.level, 0);
  const purses = [file.currencies, ...file.inventory.map(({ currency }) => currency)];
  const modifiers = new Modifiers(file, level);
  return {
    keptIn: "D&D Beyond",
    name: file.name,
    level,
    coins: (Object.keys(COINS) as Coin[]).map((coin) => [
      coin,
      purses.reduce((sum, purse) => sum + (purse?.[coin] ?? 0), 0),
    ]),
    conSave: () => modifiers.conSave(),
    check: (check) => modifiers.check(check),
    leftOut: modifiers.leftOut,
  };
}
