import { latestChallenge, votingWeek } from "../../domain/village/challenge.ts";
import { partyOf } from "../../domain/village/party.ts";
import { awaitsBeginning } from "../../domain/village/play.ts";
import { turnName, turnTitle } from "../../domain/village/turns.ts";
import { awaited, ballotsOf } from "../../domain/village/votes.ts";
import type { View } from "../message.ts";
import type { Wait } from "../waits.ts";

export function villageWaits(view: View): Wait[] {
  const { draft } = view;
  const challenge = latestChallenge(draft);
  if (challenge?.state === "gathering" && awaitsBeginning(draft, challenge)) {
    return [{ key: challenge.id, who: "gm", what: `The start of ${challenge.definition.name}` }];
  }
  const week = challenge && votingWeek(draft, challenge);
  if (!week) return [];
  const ballots = ballotsOf(draft, week, partyOf(draft, challenge));
  // A standing order cannot start the clock again, so a pause waits on everyone.
  const voters = view.clockOf("village")?.paused ? ballots.flatMap(({ ownerId }) => ownerId ?? []) : awaited(ballots);
  const what = `${turnTitle(challenge)}'s vote`;
  if (voters.length > 0) return voters.map((memberId) => ({ key: week.id, who: { memberId }, what }));
  return [{ key: week.id, who: "anyone", what: `Resolving ${turnName(challenge)}` }];
}
