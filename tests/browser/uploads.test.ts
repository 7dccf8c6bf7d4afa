import { encode } from "iconv-lite";
import { expect, onTestFinished, test } from "vitest";
import { beyond } from "../files/beyond-character.ts";
import { PHONE } from "./demo-page.ts";
import { expectFitsPhone } from "./fit.ts";
import { openLoadedDemo } from "./loaded-demo.ts";

test("previews of a party, a character and a table each fit a phone", async () => {
  const { demo, close } = await openLoadedDemo({ width: PHONE });
  onTestFinished(close);
  const fits = async (question) => {
    await demo.message(question).waitFor();
    await expectFitsPhone(demo, { question, message: demo.message(question), options: [/./] });
  };
  await demo.playAs("Gwen");

  const party = ["Name,Level,Gold,Class", ...["Ольга", "Иван", "Cora"].map((name) => `${name},3,3 pp 5 gp,Bard`)].join(
    "\n",
  );
  await demo.command("/character import file:", { name: "party.csv", data: encode(party, "windows-1251") });
  await fits(/This will add 3 characters/);
  await demo.select(/Cyrillic/);
  await demo.message("Иван").waitFor();
  await demo.press("Import");
  await demo.message("Imported 3 characters").getByRole("button", { name: "I play Ольга" }).waitFor();

  await demo.command("/character import file:", { name: "character.json", data: beyond({ name: "Wren" }) });
  await fits(/This will add 1 character/);

  await demo.command("/campaign table table:Research");
  const rows = Array.from({ length: 20 }, (_, row) => `${row + 1}. ${"A page about the old road north. ".repeat(4)}`);
  await demo.submit({ "The table": rows.join("\n") });
  await demo.page.waitForTimeout(4000);
  await fits(/Research: 20 rows/);
  expect(demo.problems).toEqual([]);
});
