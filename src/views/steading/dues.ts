import type { Draft } from "../../domain/engine/draft.ts";
import { formula } from "../../domain/engine/roll.ts";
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
