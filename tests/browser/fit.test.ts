import { expect, onTestFinished, test } from "vitest";
import { button, openTinyDemo, row } from "../sandbox/tiny-bot.ts";
import { DemoPage, PHONE } from "./demo-page.ts";
import { expectFitsPhone } from "./fit.ts";

test("a decision fits a phone only if it is short, whole and next to its buttons", async () => {
  const { url, bot } = await openTinyDemo();
  const demo = await DemoPage.open(url, { width: PHONE });
  onTestFinished(() => demo.close());
  async function check(embed) {
    bot.handle = (it) => it.reply({ embeds: [embed], components: [row(button("Pay"))] });
    await demo.command("/go");
    return expectFitsPhone(demo, { question: /Will you pay\?/, options: [/Pay: 12 gp/] });
  }
  const story = "It snows.\n".repeat(40);

  expect(await check({ description: `${story}**Will** you pay?\nPay: 12 gp` })).toBeLessThan(120);
  await check({ description: "Will you pay?", fields: [{ name: "Options", value: "Pay: 12 gp" }] });
  await expect(check({ description: `Will you pay?\n${story}Pay: 12 gp` })).rejects.toThrow("the height");
  await expect(check({ description: "Will you pay?" })).rejects.toThrow("what stands under");
  const fields = [{ name: "Gold", value: "100 gp" }];
  await expect(check({ description: "Will you pay?\nPay: 12 gp", fields })).rejects.toThrow("between the question");
});
