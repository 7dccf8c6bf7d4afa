import type { WantedSkill } from "../../domain/campaign/skills.ts";
import { Refusal } from "../../domain/refusal.ts";
import { jsonKind } from "../json-kinds.ts";
import type { Reader } from "../upload.ts";
import { beyondCharacter } from "./beyond/character.ts";
import { howToFetch, linkedCharacter } from "./beyond/link.ts";
import { importedFrom } from "./fifth-edition.ts";
import { foundryCharacter } from "./foundry/character.ts";
import type { Imported } from "./imported.ts";
import { readParty } from "./party.ts";
import { startsParty } from "./party-headings.ts";

const WANTED = "a party's .xlsx or CSV, or a character's JSON from Foundry or D&D Beyond";

/** Reads a party's spreadsheet, or one character from Foundry or D&D Beyond. */
export const characterReader = (wanted: readonly WantedSkill[]): Reader<Imported> => ({
  wanted: WANTED,
  sheetName: "party",
  starts: (texts) => startsParty(texts, wanted),

  sheet(sheet) {
    const party = readParty(sheet, wanted);
    if (party) return party;
    const linked = linkedCharacter(sheet.rows.flatMap(({ texts }) => texts).join(" "));
    throw new Refusal(
      linked
        ? howToFetch(linked)
        : "I found no row of headings in that file. It needs Name, and any of Player, Level, Gold, Persuasion, Con save and skills.",
    );
  },

  json(json) {
    const kind = jsonKind(json);
    if (kind.id === "beyond") return importedFrom(beyondCharacter(json), wanted);
    if (kind.id === "actor") return importedFrom(foundryCharacter(json), wanted);
    throw new Refusal(`That is ${kind.name}. ${kind.wayOn ?? `Upload ${WANTED}.`}`);
  },
});
