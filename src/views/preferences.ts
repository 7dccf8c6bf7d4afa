import * as z from "zod";
import { type Preferences, type Settings, THEMES, type Theme } from "../domain/rows/campaign.ts";
import { control } from "./control.ts";
import type { Field, Message, Select } from "./message.ts";

export const pickOwnVeils = control("veils");
export const pickTableVeils = control("table-veils");
export const setPreference = control("prefer", z.enum(["realDice", "pings"]), z.enum(["on", "off"]));

const THEME_NAMES: Record<Theme, string> = {
  pregnancy: "Pregnancy and childbirth",
  "child-harm": "A child's death or peril",
  affairs: "Affairs and infatuations",
  marriage: "Being pushed into marriage",
};

const veilField = (name: string, veils: readonly Theme[]): Field => ({
  name,
  value: veils.length > 0 ? veils.map((theme) => THEME_NAMES[theme]).join("\n") : "Nothing",
});

const veilSelect = (id: string, placeholder: string, suffix: string, veils: readonly Theme[]): Select => ({
  id,
  placeholder,
  choices: THEMES.map((value) => ({ value, label: THEME_NAMES[value], detail: suffix, picked: veils.includes(value) })),
  min: 0,
  max: THEMES.length,
});

function whoRolls(own: Preferences, table: Settings): string {
  if (!table.realDice) return "The bot rolls. The GM can allow real dice with /campaign settings.";
  return own.realDice ? "You roll your own and type in the faces." : "The bot rolls for you.";
}

export const preferencesMessage = (own: Preferences, table: Settings, isGm: boolean): Message => ({
  game: "campaign",
  title: "Your preferences",
  body: [
    "A Winter Turn result on a theme you veil is rolled again before anyone sees it. Your veils hold in every campaign on this server, and nobody learns them.",
  ],
  fields: [
    veilField("Veiled for your characters", own.veils),
    veilField("Veiled for the whole table", table.veils),
    { name: "Dice", value: whoRolls(own, table) },
    { name: "Pings", value: own.pings ? "You are pinged when play waits on you." : "You are never pinged." },
  ],
  rows: [
    veilSelect(pickOwnVeils(), "Veil themes for my characters", "For my characters", own.veils),
    isGm ? veilSelect(pickTableVeils(), "Veil themes for the whole table", "For the whole table", table.veils) : [],
    [
      {
        id: setPreference("realDice", own.realDice ? "off" : "on"),
        label: own.realDice ? "Let the bot roll" : "Roll my own dice",
        disabled: !table.realDice,
      },
      { id: setPreference("pings", own.pings ? "off" : "on"), label: own.pings ? "Turn pings off" : "Turn pings on" },
    ],
  ],
});
