import { expect, test } from "vitest";
import { addCharacter } from "../../src/domain/campaign/characters.ts";
import { newCampaign } from "../support/campaign.ts";

const EDDA = { name: "Edda", playerId: null, level: 3, gold: 10 };

test("a new row that breaks its schema is not saved, and neither is the rest of its action", () => {
  const { act } = newCampaign();
  const both = (draft) => [addCharacter(draft, EDDA), addCharacter(draft, { ...EDDA, name: "Bram", level: 21 })];
  expect(() => act(both)).toThrow("characters.level cannot be saved");
  expect(act((draft) => draft.all("characters"))).toEqual([]);
});

test.each([
  ["gold", -1],
  ["gold", 0.5],
  ["name", ""],
  ["persuasion", undefined],
])("%s cannot be changed to %j", (column, value) => {
  const { act } = newCampaign();
  const { id } = act((draft) => addCharacter(draft, EDDA));
  const change = (draft) => Object.assign(draft.need("characters", id), { [column]: value });
  expect(() => act(change)).toThrow(`characters.${column} cannot be saved`);
});
