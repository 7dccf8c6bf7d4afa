import * as z from "zod";
import type { Member } from "../../db/members.ts";
import { characterNamed } from "../../domain/campaign/characters.ts";
import { Refusal } from "../../domain/refusal.ts";
import { id } from "../../domain/rows/campaign.ts";
import { folded } from "../../domain/words.ts";
import { type Imported, importedSheet } from "../../files/imported.ts";
import { clip } from "../../views/payload.ts";
import type { Context } from "../framework/context.ts";
import type { User } from "../framework/request.ts";

/** An import that waits to be confirmed: only what its uploader may change, with each player as a member. */
export const pendingImport = z.object({
  sheets: z.array(importedSheet.extend({ playerId: id.optional() })),
  notes: z.array(z.string()),
});
export type PendingImport = z.infer<typeof pendingImport>;

/** The one member whom a cell names: by name, by mention or by id. */
function memberNamed(members: readonly Member[], typed: string): Member | undefined {
  const userId = /^(?:<@!?|')?(\d+)>?$/.exec(typed)?.[1];
  const names = [folded(typed), folded(typed.replace(/^@/, ""))];
  const found = members.filter((each) => each.userId === userId || (each.name && names.includes(folded(each.name))));
  return found.length === 1 ? found[0] : undefined;
}

/** A member whose id must outlast this action, though the action saves nothing else. */
function enrol(ctx: Context, user: User): string {
  const member = ctx.memberFor(user);
  ctx.store.members.save(member);
  return member.id;
}

/** Works out whose each character is. `player` stands in for a file, or a row, that does not say. */
export function claim(ctx: Context, imported: Imported, player: User | undefined): PendingImport {
  const { isGm } = ctx;
  const ownId = enrol(ctx, ctx.caller);
  const givenId = player && enrol(ctx, player);
  const members = ctx.store.members.all(ctx.campaign.id);
  const notes: string[] = [];

  const sheets = imported.sheets.flatMap(({ player: typed, ...sheet }) => {
    const playerId = typed ? memberNamed(members, typed)?.id : givenId;
    const existing = characterNamed(ctx.draft, sheet.name);
    if (existing?.retired) {
      notes.push(`${existing.name} is left out, being retired.`);
      return [];
    }
    if (isGm) {
      if (typed && !playerId) {
        notes.push(`⚠️ I could not tell who "${clip(typed, 40)}" is. Set ${sheet.name}'s player with /character give.`);
      }
      return { ...sheet, playerId };
    }
    if ((existing ? existing.playerId : typed ? playerId : ownId) === ownId) return { ...sheet, playerId: ownId };
    notes.push(`${sheet.name} is left out: only the GM can import a character who is not yours.`);
    return [];
  });
  if (sheets.length === 0) {
    throw new Refusal(`${notes[0]} In a Player column, you are "${ctx.caller.name}". Nothing was imported.`);
  }
  return { sheets, notes: [...notes, ...imported.notes] };
}
