import { expect } from "vitest";
import { checksOf } from "../../src/commands/campaign/inspection.ts";
import { GAMES } from "../../src/commands/games.ts";
import { KINDS } from "../../src/domain/rows/index.ts";
import type { Actor } from "../../src/sandbox/discord/actor.ts";
import type { StandIn } from "../../src/sandbox/discord/stand-in.ts";
import { exported, restore, unzipped } from "../files/uploads.ts";
import { seat } from "../support/table.ts";
import type { Ledger } from "./ledger.ts";

function rowsOf({ store }: Ledger, campaignId: string) {
  const source = store.rows.of(campaignId);
  return Object.fromEntries(KINDS.map((kind) => [kind, source.all(kind).toSorted((a, b) => (a.id < b.id ? -1 : 1))]));
}

/** Why a restore would refuse the campaign as it stands. */
export function unsound(ledger: Ledger, campaignId: string): string[] {
  const rows = rowsOf(ledger, campaignId);
  return checksOf(GAMES).flatMap((check) => check(rows) ?? []);
}

/** A restore leaves the GMs behind, and makes old buttons stale. */
const portable = ({ gms: _, procedures, ...rest }) => ({
  ...rest,
  procedures: procedures.map((procedure) => ({ ...procedure, token: undefined })),
});

/** Exports the campaign where a GM is, restores it on a new server, and expects nothing to differ. */
export async function expectRoundTrip(discord: StandIn, ledger: Ledger, gm: Actor): Promise<void> {
  const stateWhere = ({ channel }: Actor) => portable(rowsOf(ledger, ledger.campaignIn(channel).id));
  const backup = await exported(gm);
  const played = stateWhere(gm);
  const other = seat(discord.addGuild("Elsewhere"));
  await restore(other.gm, backup);
  expect(stateWhere(other.gm)).toEqual(played);

  const [before, after] = [unzipped(backup), unzipped(await exported(other.gm))];
  expect(after.journal.slice(0, -1)).toEqual(before.journal);
  expect(after.journal.at(-1).summary).toMatch(/^Restored/);
  expect(after.members).toEqual(expect.arrayContaining(before.members));
}
