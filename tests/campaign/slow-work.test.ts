import { expect, test } from "vitest";
import { keptToCampaign, neverActing } from "../../src/commands/framework/slow-work.ts";
import { newCampaign } from "../support/campaign.ts";

test("slow work stops when its campaign goes, and never lands in the one that has the channel next", async () => {
  const { act, store } = newCampaign();
  const again = (handle) => act((_, ctx) => handle(ctx));
  const work = async (again) => again(({ campaign }) => ({ notice: { text: campaign.id } }));
  const { campaign, later } = again((ctx) => ({ ...ctx, ...keptToCampaign(ctx, { where: "private", later: work }) }));
  expect(await later(again)).toEqual({ notice: { text: campaign.id } });

  store.restores.save({ ...campaign, active: false });
  await expect(later(again)).rejects.toThrow("deleted, replaced or moved while I was working");
});

test("slow work cannot make an action that the table would never be told of", () => {
  const { act } = newCampaign();
  const again = neverActing((handle) => act((_, ctx) => handle(ctx)));
  const setDeadline = ({ draft }) => draft.add("timeLimits", { game: "steading", hours: 4 });
  expect(() => again(setDeadline)).toThrow("only through actOnceReady");
  expect(again(({ draft }) => draft.all("timeLimits"))).toEqual([]);
});
