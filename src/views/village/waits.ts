import { latestChallenge, votingWeek } from "../../domain/village/challenge.ts";
import { partyOf } from "../../domain/village/party.ts";
import { awaited, ballotsOf } from "../../domain/village/votes.ts";
import type { View } from "../message.ts";
import type { Wait } from "../waits.ts";

export function villageWaits({ draft }: View): Wait[] {
  const challenge = latestChallenge(draft);
  const week = challenge && votingWeek(draft, challenge);
  if (!week) return [];
  const voters = awaited(ballotsOf(draft, week, partyOf(draft, challenge)));
  return voters.map((memberId) => ({ key: week.id, who: { memberId }, what: `Week ${week.number}'s vote` }));
}
