import { expect, test } from "vitest";
import { polledTable } from "./polled-table.ts";

test("a form with one wrong field comes back with the others, however often, and is then sent once", async () => {
  const { cal } = await polledTable();
  const refused = await cal.submit(await cal.command("winterturn"), { Name: "Maren", Level: "21", Gold: "40" });
  expect(refused).toMatchObject({ private: true, text: expect.stringContaining("from 1 to 20") });
  const again = await cal.submit(await cal.press(refused, "Correct the form"), { Level: "0" });
  const turn = await cal.submit(await cal.press(again, "Correct the form"), { Level: "2" });
  expect([turn.private, turn.message.embeds[0].title]).toEqual([false, "Winter 1: Maren"]);
  expect(turn.message.field("Gold")).toBe("40 gp");
  expect((await cal.press(again, "Correct the form")).text).toContain("sent already");
});

test("picks are kept too, and a form that came from a public message ends in public", async () => {
  const { ana, settle } = await polledTable();
  const turn = await ana.command("winterturn");
  const form = await ana.press(turn, "Add a person");
  const refused = await ana.submit(form, { Name: "\u200b", Bond: "Marriage", Dependent: "Yes" });
  const added = await ana.submit(await ana.press(refused, "Correct the form"), { Name: "Mara" });
  expect(added).toMatchObject({ private: false, text: expect.stringContaining("Mara (spouse and dependent)") });
  await settle();
  expect(turn.message.latest().buttons).toEqual([]);
});
