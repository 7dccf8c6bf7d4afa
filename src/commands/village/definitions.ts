import type { Draft } from "../../domain/engine/draft.ts";
import type { Definition } from "../../domain/rows/village-definition.ts";
import { latestChallenge } from "../../domain/village/challenge.ts";
import { forgetChallenge } from "../../domain/village/own-challenges.ts";
import { isCalled } from "../../domain/words.ts";
import { bookChallenge, shippedChallenges } from "../../files/village/shipped.ts";
import { storyMessage } from "../../views/story.ts";
import { challengeFileMessage } from "../../views/village/challenge-file.ts";
import { action } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { lookup } from "../framework/lookup.ts";
import { required } from "../framework/options.ts";
import { post, postPrivately } from "../framework/reply.ts";

/** The challenge whose skills are asked for: the campaign's latest, or else the book's. */
export const definitionInUse = (draft: Draft): Definition => latestChallenge(draft)?.definition ?? bookChallenge();

/** A challenge that can be played: one that is shipped, or one that the campaign keeps. */
interface Playable {
  readonly id: string;
  readonly name: string;
  readonly source: string;
}

/** An edited copy often keeps its name, and must still be told from the one that is shipped. */
function playable({ draft }: Context): Playable[] {
  const shipped = shippedChallenges().map(({ id, source, definition }) => ({ id, source, name: definition.name }));
  const own = draft.all("ownChallenges").map(({ id, name, source }) => ({
    id,
    source,
    name: shipped.some(isCalled(name)) ? `${name} (your own)` : name,
  }));
  return [...shipped, ...own];
}

export const challengeOption = (description: string) => lookup(description, { noun: "challenge", among: playable });

export const download = action({
  description: "Get a challenge's file, to edit into one of your own",
  gmOnly: "download a challenge",
  options: { challenge: required(challengeOption("Which challenge")) },
  run: (_, { challenge }) => postPrivately(challengeFileMessage(challenge)),
});

export const forget = action({
  description: "Drop a challenge that you uploaded. A game of it that is under way plays on",
  gmOnly: "forget a challenge",
  options: {
    challenge: required(
      lookup("Which of the campaign's own challenges", {
        noun: "challenge of the campaign's own",
        among: ({ draft }) => draft.all("ownChallenges"),
        whenNone: "Upload one with /village start.",
      }),
    ),
  },
  run({ draft }, { challenge }) {
    forgetChallenge(draft, challenge);
    return post(storyMessage("village", "A challenge is forgotten", draft.story));
  },
});
