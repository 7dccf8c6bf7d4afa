import { at } from "./json.ts";

interface JsonKind {
  readonly id: "export" | "table" | "beyond" | "actor" | "other";
  /** To finish "That is …". */
  readonly name: string;
  /** What to do with it, when it has come to the wrong command or none reads it. */
  readonly wayOn?: string;
}

export const BY_HAND = "The quickest way on is /character add, which asks only for a name, a level and gold.";
const IMPORT = "Use /character import.";

/** Tells apart the JSON files that people bring, whether or not they can be read. */
export function jsonKind(json: unknown): JsonKind {
  const has = (...paths: string[]) => paths.some((path) => at(json, path) !== undefined && at(json, path) !== null);
  if (at(json, "format") === "overwinter")
    return { id: "export", name: "a campaign's export", wayOn: "Use /campaign restore." };
  if (has("results")) return { id: "table", name: "a Foundry roll table", wayOn: "Use /campaign table." };
  if (has("build")) return { id: "other", name: "a Pathbuilder character, which I cannot read", wayOn: BY_HAND };
  if (has("attribs", "character.attribs", "schema_version"))
    return { id: "other", name: "a Roll20 export, which I cannot read", wayOn: BY_HAND };
  if (has("success", "classes", "data.classes", "character.classes"))
    return { id: "beyond", name: "a character from D&D Beyond", wayOn: IMPORT };
  if (has("system", "data.abilities", "items")) return { id: "actor", name: "a Foundry actor or item", wayOn: IMPORT };
  return { id: "other", name: "JSON of a kind that I do not know" };
}
