import { byId, type Check, nearLimit, never, refers, unique } from "../campaign/soundness.ts";
import { LIMITS } from "../limits.ts";
import type { AllRows } from "../rows/index.ts";
import type { Challenge } from "../rows/village.ts";
import { DEFINITION_LIMITS } from "../rows/village-definition.ts";
import { folded } from "../words.ts";
import { isOver } from "./challenge.ts";
import { flawOf } from "./flaws.ts";
import { metricsInPlay } from "./metrics.ts";

const isLevelled = ({ definition, metrics, runs }: Challenge): boolean =>
  definition.metrics.every(({ id }) => Object.hasOwn(metrics, id) && Object.hasOwn(runs, id));

/** Gives a test of whether a challenge lacks a metric in play, or any of some events. */
function lacking({ challenges }: AllRows) {
  const all = byId(challenges);
  return (challengeId: string, metric: string | null, events: readonly (number | null)[] = []): boolean => {
    const challenge = all.get(challengeId);
    if (!challenge || (metric !== null && !metricsInPlay(challenge).some(({ id }) => id === metric))) return true;
    return events.some((row) => row !== null && row >= challenge.definition.events.length);
  };
}

export const SOUNDNESS: readonly Check[] = [
  unique("villagers", "character", ({ characterId }) => characterId),
  unique("challenges", "number", ({ number }) => number),
  unique("seats", "challenge and character", ({ challengeId, characterId }) => `${challengeId} ${characterId}`),
  unique("weeks", "number", ({ challengeId, number }) => `${challengeId} ${number}`),
  unique("votes", "voter", ({ weekId, characterId, memberId }) => `${weekId} ${characterId} ${memberId}`),
  nearLimit("seats", LIMITS.villageParty, "in a village's party", (seat) => !seat.excused && seat.challengeId),
  unique("ownChallenges", "name", ({ name }) => folded(name)),
  nearLimit("ownChallenges", DEFINITION_LIMITS.kept, "challenges of its own", () => true),
  never("challenges", "a challenge cannot be played", () => (each) => flawOf(each.definition) || !isLevelled(each)),
  never("weeks", "a week had an event that its challenge lacks", (rows) => {
    const lacks = lacking(rows);
    return ({ challengeId, events }) => lacks(challengeId, null, events);
  }),
  never("twists", "the GM changed a metric or chose an event that the challenge lacks", (rows) => {
    const lacks = lacking(rows);
    return ({ challengeId, metric, event }) => lacks(challengeId, metric, [event]);
  }),
  refers("villagers", "challenges", ({ boonFrom }) => boonFrom),
  never("challenges", "a challenge is under way that is not the latest", ({ challenges }) => {
    const latest = challenges.reduce((highest, { number }) => Math.max(highest, number), 0);
    return (challenge) => !isOver(challenge) && challenge.number < latest;
  }),
  never("challenges", "a challenge under way has lost its week", ({ weeks }) => {
    const begun = new Set(weeks.map(({ challengeId, number }) => `${challengeId} ${number}`));
    return ({ id, state, week, procedureId }) => state === "playing" && !(procedureId && begun.has(`${id} ${week}`));
  }),
  never("procedures", "a village week is open that is not the latest", ({ challenges }) => {
    const playing = challenges.find(({ state }) => state === "playing");
    return ({ id, game, open }) => open && game === "village" && id !== playing?.procedureId;
  }),
];
