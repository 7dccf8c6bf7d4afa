import { COINS, type Coin, type Coins } from "../../../domain/coins.ts";
import { Refusal } from "../../../domain/refusal.ts";
import { quoted } from "../../../domain/words.ts";
import { at } from "../../json.ts";
import { BY_HAND } from "../../json-kinds.ts";
import { type FifthEditionSheet, proficiencyAt } from "../fifth-edition.ts";
import { Actor, actorFile, numberIn } from "./actor.ts";
import { Modifiers } from "./modifiers.ts";

const HOW = "In Foundry, right-click the character in the Actors tab and pick Export Data.";

const SYSTEMS = new Map([
  ["pf1", "Pathfinder 1e"],
  ["pf2e", "Pathfinder 2e"],
  ["D35E", "D&D 3.5"],
  ["sfrpg", "Starfinder"],
]);

/** Other systems use dnd5e's keys for other things: in pf1, `per` is Perception. */
function requireFifthEdition(json: unknown): void {
  const stated =
    at(json, "_stats.systemId") ?? at(json, "_stats.exportSource.systemId") ?? at(json, "flags.exportSource.system");
  const system = stated ?? (at(json, "system.skills.per.rank") === undefined ? "dnd5e" : "pf1");
  if (typeof system !== "string" || system === "dnd5e") return;
  const name = SYSTEMS.has(system) ? `${SYSTEMS.get(system)} (${system})` : quoted(system);
  throw new Refusal(`That actor is from Foundry's ${name} system, and I read only dnd5e's. ${BY_HAND}`);
}

function actorIn(json: unknown): Actor {
  requireFifthEdition(json);
  if (at(json, "data.abilities"))
    throw new Refusal("That actor is from Foundry 9 or older. Export it from 10 or later.");
  const { data } = actorFile.safeParse(json);
  if (!data) throw new Refusal(`That is not an actor from Foundry's dnd5e system. ${HOW}`);
  if (data.type !== "character")
    throw new Refusal(`That actor is of the type ${quoted(data.type)}, not a player character.`);
  return new Actor(data);
}

/** Every coin, in the purse and in containers. */
const coinsOf = ({ file }: Actor): Coins =>
  (Object.keys(COINS) as Coin[]).map((coin) => [
    coin,
    [file, ...file.items].reduce((sum, holder) => sum + numberIn(at(holder, `system.currency.${coin}`) ?? 0), 0),
  ]);

/** One character, from the JSON that Foundry's Export Data writes. */
export function foundryCharacter(json: unknown): FifthEditionSheet {
  const actor = actorIn(json);
  const classes = actor.file.items.filter(({ type }) => type === "class");
  const level = classes.reduce((sum, { system }) => sum + numberIn(system.levels ?? 1), 0);
  const modifiers = new Modifiers(actor, actor.changed("system.attributes.prof", proficiencyAt(level)));
  return {
    keptIn: "Foundry",
    name: actor.file.name,
    level,
    coins: coinsOf(actor),
    conSave: () => modifiers.save("con"),
    check: ({ kind, key, ability }) => (kind === "tool" ? modifiers.tool(key, ability) : modifiers.skill(key, ability)),
    leftOut: actor.leftOut,
  };
}
