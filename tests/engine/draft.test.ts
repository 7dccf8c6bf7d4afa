import { expect, test } from "vitest";
import { addCharacter } from "../../src/domain/campaign/characters.ts";
import { Draft } from "../../src/domain/engine/draft.ts";
import { newCampaign } from "../support/campaign.ts";

test("a query, a count and an outline agree, through what a draft and one made from it have changed", () => {
  const { act } = newCampaign();
  const add = (draft, name, level) => addCharacter(draft, { name, level, gold: 0, playerId: null });
  act((draft) => ["Ann", "Bo", "Cy", "Di"].map((name, place) => add(draft, name, place < 3 ? 1 : 2)));

  act((draft) => {
    const firstLevel = (of) => [
      of.count("characters", { level: 1 }),
      ...[of.outline("characters", { level: 1 }, ["name"]), of.all("characters", { level: 1 })].map(
        (rows) => `${rows.map(({ name }) => name)}`,
      ),
    ];
    expect(firstLevel(draft)).toEqual([3, "Ann,Bo,Cy", "Ann,Bo,Cy"]);
    draft.named("characters", "Ann").level = 2;
    draft.named("characters", "Di").level = 1;
    add(draft, "Ed", 1);
    expect(firstLevel(draft)).toEqual([4, "Bo,Cy,Di,Ed", "Bo,Cy,Di,Ed"]);

    const trial = new Draft(draft, draft.world);
    trial.remove("characters", trial.named("characters", "Bo"));
    trial.named("characters", "Ed").level = 3;
    expect([firstLevel(trial), firstLevel(draft)[0]]).toEqual([[2, "Cy,Di", "Cy,Di"], 4]);
  });
});
