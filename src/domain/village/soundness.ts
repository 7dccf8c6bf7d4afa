import { type Check, nearLimit, never, refers, unique } from "../campaign/soundness.ts";
import { LIMITS } from "../limits.ts";
import { isOver } from "./challenge.ts";

export const SOUNDNESS: readonly Check[] = [
  unique("villagers", "character", ({ characterId }) => characterId),
  unique("challenges", "number", ({ number }) => number),
  unique("seats", "challenge and character", ({ challengeId, characterId }) => `${challengeId} ${characterId}`),
  unique("weeks", "number", ({ challengeId, number }) => `${challengeId} ${number}`),
  unique("votes", "voter", ({ weekId, characterId, memberId }) => `${weekId} ${characterId} ${memberId}`),
  nearLimit("seats", LIMITS.villageParty, "in a village's party", (seat) => !seat.excused && seat.challengeId),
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
