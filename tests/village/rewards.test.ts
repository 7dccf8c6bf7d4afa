import { expect, test } from "vitest";
import { addCharacter } from "../../src/domain/campaign/characters.ts";
import { latestChallenge, votingWeek } from "../../src/domain/village/challenge.ts";
import { excuse } from "../../src/domain/village/party.ts";
import { resolveWeek, startChallenge } from "../../src/domain/village/play.ts";
import { readDefinition } from "../../src/files/village/definition.ts";
import { rewardLines } from "../../src/views/village/skills.ts";
import { newCampaign } from "../support/campaign.ts";

/** Won after two weeks, whatever is rolled. */
const PICNIC = readDefinition(`
name: Picnic
length: 2
each gains: a sunburn
morale bonus: 2
metrics:
  Cake: { start: 1, skills: { Baking: 0 } }
  Shade: { start: 1, skills: { Nature: 0 } }
  Song: { start: 1, skills: { Perform: 0 }, optional: true }
`);

function picnic() {
  const { act, member } = newCampaign({ seed: 1 });
  const names = ["Edda", "Bram", "Maren"];
  for (const name of names) {
    const playerId = member(name);
    act((draft) => addCharacter(draft, { name, playerId, level: 3, gold: 0 }));
  }
  const on = (rule) => (name) => act((draft) => rule(draft, latestChallenge(draft), draft.named("characters", name)));
  return {
    start: () => act((draft) => startChallenge(draft, PICNIC, { bonus: 0, morale: true })),
    excuse: on(excuse),
    resolve: () =>
      act((draft) => resolveWeek(draft, latestChallenge(draft), votingWeek(draft, latestChallenge(draft)))),
    rewards: on((draft, _, character) => rewardLines(draft, character)),
    boons: () => act((draft) => draft.all("villagers").filter(({ boonFrom }) => boonFrom).length),
  };
}

test("a win rewards those who worked, even if since excused, and nobody who never did", () => {
  const { start, excuse, resolve, rewards, boons } = picnic();
  start();
  excuse("Maren");
  resolve();
  excuse("Bram");
  resolve();
  expect(["Edda", "Bram", "Maren"].map(rewards)).toEqual([
    ["Earned in 1 win: a sunburn."],
    ["Earned in 1 win: a sunburn."],
    [],
  ]);
  expect(boons()).toBe(2);
});

test("each win is counted on the sheet", () => {
  const { start, resolve, rewards } = picnic();
  for (const step of [start, resolve, resolve, start, resolve, resolve]) step();
  expect(rewards("Edda")).toEqual(["Earned in each of 2 wins: a sunburn."]);
});
