import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import { enrol, requireNoNeighbour } from "./roster.ts";
import { steadingSheet } from "./steading.ts";

export const hasBefriended = (draft: Draft, winterId: string, memberId: string): boolean =>
  draft.all("friendships", { winterId }).some((each) => each.memberId === memberId);

export function requireFriendToName(draft: Draft, winterId: string, memberId: string): void {
  if (steadingSheet(draft).mildWinterId !== winterId)
    throw new Refusal("That mild winter is past, and its offer with it.");
  if (hasBefriended(draft, winterId, memberId)) {
    throw new Refusal("You have already named someone for this winter. To name another instead, /undo that first.");
  }
}

/** A mild winter improves one relationship for each player. A name that is not on the list joins it. */
export function befriend(draft: Draft, winterId: string, memberId: string, name: string): void {
  requireFriendToName(draft, winterId, memberId);
  requireNoNeighbour(draft, name);
  const resident = draft.named("residents", name, { lostIn: null }) ?? enrol(draft, "residents", name);
  draft.add("friendships", { residentId: resident.id, memberId, winterId });
  draft.change(`A relationship with ${resident.name} improves`);
}
