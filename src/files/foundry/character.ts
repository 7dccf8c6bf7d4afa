import type { WantedSkill } from "../../domain/campaign/skills.ts";
import { COINS, type Coin, worthOf } from "../../domain/coins.ts";
import { Refusal } from "../../domain/refusal.ts";
import { oneLine } from "../../domain/typed.ts";
import { gp, listed, signed } from "../../domain/words.ts";
import { type Imported, importedSheet } from "../imported.ts";
import { checkFor } from "../skill-names.ts";
import { quoted } from "../text.ts";
import { Actor, actorFile, at } from "./actor.ts";
import { Modifiers, type Worked } from "./modifiers.ts";

const HOW = "In Foundry, right-click the character in the Actors tab and pick Export Data.";

function actorIn(text: string): Actor {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Refusal(`That file is damaged: its JSON is cut short or garbled. ${HOW}`);
  }
  if (at(json, "format") === "overwinter") throw new Refusal("That is a campaign's export. Use /campaign restore.");
  if (at(json, "data.abilities"))
    throw new Refusal("That actor is from Foundry 9 or older. Export it from 10 or later.");
  const { data } = actorFile.safeParse(json);
  if (!data) throw new Refusal(`That is not an actor from Foundry's dnd5e system. ${HOW}`);
  if (data.type !== "character")
    throw new Refusal(`That actor is of the type ${quoted(data.type)}, not a player character.`);
  return new Actor(data);
}

/** Every coin, in the purse and in containers. */
const coinsOf = ({ file }: Actor): [Coin, number][] =>
  (Object.keys(COINS) as Coin[])
    .map((coin): [Coin, number] => [
      coin,
      [file, ...file.items].reduce((sum, holder) => sum + Number(at(holder, `system.currency.${coin}`) ?? 0), 0),
    ])
    .filter(([, count]) => count !== 0);

/** Reads one character from the JSON that Foundry's Export Data writes. */
export function readFoundryCharacter(text: string, wanted: readonly WantedSkill[]): Imported {
  const actor = actorIn(text);
  const name = oneLine("The actor's name", actor.file.name);
  const classes = actor.file.items.filter(({ type }) => type === "class");
  const level = classes.reduce((sum, { system }) => sum + Number(system.levels ?? 1), 0);
  if (level === 0) throw new Refusal(`${name} has no class, and so no level. Add one in Foundry and export again.`);

  const modifiers = new Modifiers(actor, Math.ceil(level / 4) + 1);
  const notes: string[] = [];
  const noted = (label: string, { total, working }: Worked): number => {
    notes.push(`${label} ${signed(total)}: ${working}`);
    return total;
  };
  const coins = coinsOf(actor);
  const gold = Math.floor(worthOf(coins));
  if (coins.some(([coin]) => coin !== "gp")) {
    notes.push(`Gold ${gp(gold)}: ${coins.map(([coin, count]) => `${count} ${coin}`).join(", ")}, rounded down`);
  }
  const persuasion = noted("Persuasion", modifiers.skill("per", "cha"));
  const conSave = noted("Con save", modifiers.save("con"));
  const skills = wanted.flatMap(({ name: label }) => {
    const check = checkFor(label);
    const worked =
      check?.kind === "tool" ? modifiers.tool(check.key) : check && modifiers.skill(check.key, check.ability);
    return worked ? [[label, noted(label === check?.name ? label : `${label}, from ${check?.name},`, worked)]] : [];
  });
  const leftOut = [...modifiers.leftOut].slice(0, 10);
  if (leftOut.length > 0) notes.push(`Bonuses left out, being no plain number: ${listed(leftOut)}.`);

  const sheet = { name, level, gold, persuasion, conSave, skills: Object.fromEntries(skills) };
  const { data, error } = importedSheet.safeParse(sheet);
  if (error)
    throw new Refusal(`${name}'s ${String(error.issues[0]?.path.at(-1))} is out of range. Check it in Foundry.`);
  return { sheets: [data], notes };
}
