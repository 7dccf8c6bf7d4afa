import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { OwnChallenge } from "../rows/village.ts";
import { DEFINITION_LIMITS } from "../rows/village-definition.ts";

/** Keeps an uploaded file to play again, in place of any that has the same name. */
export function keepChallenge(draft: Draft, { name, source }: Omit<OwnChallenge, "id">): void {
  const earlier = draft.named("ownChallenges", name);
  if (earlier?.source === source) return;
  if (earlier) Object.assign(earlier, { name, source });
  else if (draft.hasRoom("ownChallenges", DEFINITION_LIMITS.kept)) draft.add("ownChallenges", { name, source });
  else {
    const most = DEFINITION_LIMITS.kept;
    throw new Refusal(`A campaign keeps at most ${most} challenges of its own. Make room with /village forget.`);
  }
  draft.aside(`The campaign keeps ${name} to play again${earlier ? ", in place of the earlier file" : ""}.`);
}

export function forgetChallenge(draft: Draft, own: OwnChallenge): void {
  draft.change(`The campaign no longer keeps ${own.name}`);
  draft.remove("ownChallenges", own);
}
