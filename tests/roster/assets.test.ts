import { expect, test } from "vitest";
import { openParty, refusal, sheetOf } from "./party.ts";

async function withInn() {
  const table = await openParty();
  await table.ana.command("asset add", { name: "The Inn", tier: "modest" });
  return {
    ...table,
    edit: (options, by = table.ana) => by.command("asset edit", { asset: "the inn", ...options }),
    shown: async (field = "Assets") => (await sheetOf(table.ana)).field(field),
  };
}

test("edit reaches an asset's name, tier, next roll and perk", async () => {
  const { edit, shown } = await withInn();
  await edit({ name: "The Palace", tier: "lucrative", "next-roll": 2, perk: "lodgings" });
  expect(await shown()).toBe("**The Palace**: lucrative, +2 on its next roll");
  expect(await shown("Benefits")).toContain("five dependents");
  await edit({ asset: "The Palace", "next-roll": 0, perk: "none" });
  expect([await shown(), await shown("Benefits")]).toEqual(["**The Palace**: lucrative", undefined]);
});

test("a second threat loses an asset", async () => {
  const { edit, shown } = await withInn();
  await edit({ status: "threatened" });
  expect(await shown()).toContain("threatened");
  expect((await edit({ status: "threatened" })).text).toContain("The Inn is lost");
  expect(await shown()).toBeUndefined();
});

test("only the GM lifts an asset's threat by hand", async () => {
  const { edit, shown, gm } = await withInn();
  await edit({ status: "threatened" });
  expect(await edit({ status: "safe" })).toMatchObject(refusal("Only the GM"));
  await edit({ status: "safe" }, gm);
  expect(await shown()).toBe("**The Inn**: modest");
});

test("an asset is not entered twice, and one entered by mistake is removed", async () => {
  const { edit, shown, ana } = await withInn();
  expect(await ana.command("asset add", { name: "THE INN", tier: "modest" })).toMatchObject(refusal("already owns"));
  await edit({ remove: true });
  expect(await shown()).toBeUndefined();
  expect(await edit({ remove: true })).toMatchObject(refusal("/asset add"));
});
