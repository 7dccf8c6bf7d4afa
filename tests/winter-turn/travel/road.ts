import { openParty } from "../../roster/party.ts";

/** Edda saves at +2 and Bran at -1. */
export async function openRoad() {
  const table = await openParty();
  const plan = async (legs: number, travellers = ["Edda", "Bran"]) =>
    table.gm.submit(await table.gm.command("winter travel", { legs }), { Travellers: travellers });
  return { ...table, plan };
}
