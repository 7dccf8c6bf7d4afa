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
  const { edit, shown, gm } = await withInn();
  await edit({ status: "threatened" });
  expect(await shown()).toContain("threatened");
  expect((await edit({ status: "threatened" }, gm)).text).toContain("The Inn is lost");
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

test("a player cannot shed a threat and its bill by taking the asset off the sheet, to add it again", async () => {
  const { edit, shown, ana, roll } = await withInn();
  roll(2, 2, 15, 16);
  const bill = await ana.press(await ana.command("winterturn"), /^Roll income/);
  await ana.press(await ana.press(bill, "Leave it unpaid"), /^While Away/);
  for (const way of [{ remove: true }, { status: "lost" }, { status: "threatened" }]) {
    expect(await edit(way)).toMatchObject(refusal("while it is threatened"));
  }
  expect([await shown(), await shown("Debts")]).toEqual([
    expect.stringContaining("threatened"),
    expect.stringContaining("15 gp"),
  ]);
  await ana.press(await ana.command("inbox"), /^Pay 15 gp/);
  expect((await edit({ status: "lost" })).text).toContain("The Inn is lost");
});

test("an asset and a person keep a description, which can be changed and cleared", async () => {
  const { edit, shown, ana } = await withInn();
  await edit({ description: "Six beds and a *famous* stew" });
  await ana.command("bond add", { name: "Mara", kind: "marriage", description: "Keeps the books" });
  expect(await shown()).toBe("**The Inn**: modest\n-# Six beds and a \\*famous\\* stew");
  expect(await shown("People")).toBe("**Mara**: spouse\n-# Keeps the books");
  await ana.command("bond edit", { person: "Mara", description: "-" });
  expect(await shown("People")).toBe("**Mara**: spouse");
});
