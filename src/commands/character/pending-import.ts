import type { Member } from "../../db/members.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { bestNamed, firstName, folded, isCalled, quoted } from "../../domain/words.ts";
import type { Imported, ImportedSheet } from "../../files/characters/imported.ts";
import type { Context } from "../framework/context.ts";
import type { User } from "../framework/request.ts";

export interface PendingSheet extends Omit<ImportedSheet, "player"> {
  /** Whom it updates, if they are here already. */
  readonly characterId?: string;
  readonly playerId?: string;
}

/** An import that waits to be confirmed: only what its uploader may change, with each player as a member. */
export interface PendingImport extends Omit<Imported, "sheets"> {
  readonly sheets: readonly PendingSheet[];
}

/** The one member whom a cell names: by name, by mention or by id. */
function memberNamed(members: readonly Member[], typed: string): Member | undefined {
  const userId = /^(?:<@!?|')?(\d+)>?$/.exec(typed)?.[1];
  const named = members.flatMap((member) => (member.name ? { member, name: member.name } : []));
  const called =
    [typed, typed.replace(/^@/, "")].map((name) => bestNamed(named, name)).find((some) => some.length > 0) ?? [];
  const found = [
    ...new Set([...members.filter((each) => each.userId === userId), ...called.map(({ member }) => member)]),
  ];
  return found.length === 1 ? found[0] : undefined;
}

/** A member whose id must outlast this action, though the action saves nothing else. */
export function enrol(ctx: Context, user: User): string {
  const member = ctx.memberFor(user);
  ctx.store.members.save(member);
  return member.id;
}

/** Whom a name in the file means. A first name will do, for someone whom the uploader may change and the file does not name in full. */
function meantBy(ctx: Context, name: string, { sheets }: Imported, notes: string[]): Character | undefined {
  const all = ctx.draft.all("characters");
  const same = bestNamed(all, name).find(isCalled(name));
  if (same) return same;
  const others = all.filter((each) => !each.retired && !sheets.some(isCalled(each.name)));
  const [only, ...more] = bestNamed(others, name);
  if (only && more.length === 0 && (ctx.isGm || only.playerId === ctx.member.id)) {
    notes.push(`${quoted(name)} is taken to be ${only.name}. For someone new, give a fuller name.`);
    return only;
  }
  const alike = only ?? others.find((each) => folded(each.name) === firstName(name));
  if (alike)
    notes.push(`⚠️ ${name} is added beside ${alike.name}. If they are one character, give them one name first.`);
  return undefined;
}

/** Works out who each character is, and whose. `givenId` is the player for a file, or a row, that does not say. */
export function pendingImport(ctx: Context, imported: Imported, givenId: string | undefined): PendingImport {
  const { isGm } = ctx;
  const ownId = enrol(ctx, ctx.caller);
  const members = ctx.store.members.all(ctx.campaign.id);
  const notes: string[] = [];

  const sheets = imported.sheets.flatMap(({ player: typed, ...rest }) => {
    const playerId = typed ? memberNamed(members, typed)?.id : givenId;
    const existing = meantBy(ctx, rest.name, imported, notes);
    const sheet = { ...rest, characterId: existing?.id };
    if (existing?.retired) {
      notes.push(`${existing.name} is left out, being retired.`);
      return [];
    }
    if (isGm) {
      const wayOn = existing?.playerId
        ? `${existing.name} keeps their player.`
        : `They can claim ${sheet.name} afterwards.`;
      // The name as typed is not kept, since its owner's erasure could not find it.
      if (typed && !playerId) notes.push(`I could not tell whom the file gives as ${sheet.name}'s player. ${wayOn}`);
      return { ...sheet, playerId };
    }
    if (existing && !existing.playerId) {
      notes.push(
        `${existing.name} is left out, having no player. If they are yours, claim them with /character give first.`,
      );
      return [];
    }
    if ((existing ? existing.playerId : typed ? playerId : ownId) === ownId) return { ...sheet, playerId: ownId };
    notes.push(`${sheet.name} is left out: only the GM can import a character who is not yours.`);
    return [];
  });
  if (sheets.length === 0) {
    throw new Refusal(`${notes.at(-1)} In a Player column, you are "${ctx.caller.name}". Nothing was imported.`);
  }
  return { sheets, notes: [...notes, ...imported.notes], sums: imported.sums };
}
