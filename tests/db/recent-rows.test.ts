import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { activeCharacters, addCharacter, changeGold } from "../../src/domain/campaign/characters.ts";
import { Refusal } from "../../src/domain/refusal.ts";
import { EDDA } from "../ops/host.ts";
import { newCampaign } from "../support/campaign.ts";
import { openTable } from "../support/table.ts";

function withEdda() {
  const campaign = newCampaign();
  const { id } = campaign.act((draft) => addCharacter(draft, { ...EDDA, playerId: null }));
  /** Her gold by each of the three ways to read a row. */
  const purses = (draft) =>
    [draft.get("characters", id), activeCharacters(draft)[0], draft.highest("characters", "level")].map(
      ({ gold }) => gold,
    );
  const earn = (draft) => changeGold(draft, draft.need("characters", id), 10);
  return { ...campaign, purses, earn };
}

test("what was read before a save is read afresh after it", () => {
  const { act, purses, earn } = withEdda();
  expect(act(purses)).toEqual([100, 100, 100]);
  act(earn);
  expect(act(purses)).toEqual([110, 110, 110]);
});

test("what was saved, read back and then rolled back is forgotten", () => {
  const { act, purses, earn } = withEdda();
  const regretted = (draft, ctx) => {
    earn(draft);
    ctx.save();
    expect(purses(ctx.within(ctx.campaign).draft)).toEqual([110, 110, 110]);
    throw new Refusal("No.");
  };
  expect(() => act(regretted)).toThrow("No.");
  expect(act(purses)).toEqual([100, 100, 100]);
});

test("a change to a draft that is refused reaches no later action", () => {
  const { act, purses, earn } = withEdda();
  const regretted = (draft) => {
    earn(draft);
    throw new Refusal("No.");
  };
  expect(() => act(regretted)).toThrow("No.");
  expect(act(purses)).toEqual([100, 100, 100]);
});

test("a list inside a stored row cannot be changed in place", () => {
  const { act } = newCampaign();
  expect(() => act((draft) => draft.settings.veils.push("illness"))).toThrow(TypeError);
});

test("a host's own edit to the database counts from the next action", async () => {
  const { ana, databasePath } = await openTable();
  await ana.command("character add", EDDA);
  expect((await ana.command("character sheet")).message.field("Gold")).toBe("100 gp");
  new Sqlite(databasePath).exec("update characters set gold = 500").close();
  expect((await ana.command("character gold", { amount: 1 })).message.field("Gold")).toBe("501 gp");
});
