import type { Draft } from "../../domain/engine/draft.ts";
import { formula } from "../../domain/engine/roll.ts";
import type { Steading } from "../../domain/rows/steading.ts";
import { seasonAfter } from "../../domain/steading/calendar.ts";
import { harvestRoll } from "../../domain/steading/rolls.ts";
import { steadingSheet } from "../../domain/steading/steading.ts";
import type { Button } from "../message.ts";
import { nameFriend, type Place, reap, settleDebt } from "./controls.ts";

/** Something that a season has left waiting, as the sheet, the season's message and the inbox all show it. */
interface Due {
  readonly name: string;
  readonly value: string;
  readonly button: Button;
}

function harvestDue(draft: Draft, place: Place): Due {
  return {
    name: "Harvest",
    value: `Still in the fields: ${formula(harvestRoll(draft))}`,
    button: { id: reap(steadingSheet(draft).turnId, place), label: "Harvest", tone: "primary" },
  };
}

function debtDue(draft: Draft, place: Place): Due {
  const { owed, surplus, turnId } = steadingSheet(draft);
  const short = owed - surplus;
  return {
    name: "Owed",
    value: `${owed} Surplus by winter's end${short > 0 ? `: find ${short} more, or suffer a shortage` : ""}`,
    button:
      short > 0
        ? { id: settleDebt(turnId, place, owed, "short"), label: "Suffer the shortage", tone: "danger" }
        : { id: settleDebt(turnId, place, owed, "pay"), label: `Pay ${owed} Surplus`, tone: "primary" },
  };
}

export function duesOf(draft: Draft, place: Place): Due[] {
  const { harvestOf, owed } = steadingSheet(draft);
  return [...(harvestOf === null ? [] : [harvestDue(draft, place)]), ...(owed > 0 ? [debtDue(draft, place)] : [])];
}

export const friendButton = (winterId: string): Button => ({ id: nameFriend(winterId), label: "Name a resident" });

/** How the calendar moves on from a season that is not waiting on a choice. */
export function nextStep({ season, turned, owed, harvestOf }: Steading): string {
  const next = `/season ${seasonAfter(season)}`;
  if (!season) return `The GM starts with ${next}, or any other season`;
  const left = owed > 0 ? "What is owed" : harvestOf !== null && "The harvest";
  if (left) return `${left} can wait until the GM types ${next}`;
  return turned ? `Next, the GM types ${next}` : `The GM types /season ${season} to roll for it, or ${next} to move on`;
}
