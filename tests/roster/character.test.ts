import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";

const EDDA = { name: "Edda", level: 3, gold: 100 };

test("gold moves by the amount given, and never below nothing", async () => {
  const { ana } = await openTable();
  expect(await ana.command("character add", EDDA)).toMatchObject({ private: false, calls: 1 });
  expect((await ana.command("character gold", { amount: 50 })).message?.field("Gold")).toBe("150 gp");
  expect((await ana.command("character gold", { amount: -150 })).message?.field("Gold")).toBe("0 gp");
  expect(await ana.command("character gold", { amount: -1 })).toMatchObject({
    private: true,
    text: "Edda has 0 gp, too little to pay 1 gp.",
  });
});

test("only the GM adds a character for someone else", async () => {
  const { ana, ben, gm } = await openTable();
  expect((await ana.command("character add", { ...EDDA, player: ben })).text).toContain("Only the GM can");
  expect((await gm.command("character add", { ...EDDA, player: ben })).text).toContain("Played by Ben");
  expect((await ben.command("character gold", { amount: 1 })).message?.field("Gold")).toBe("101 gp");
});
