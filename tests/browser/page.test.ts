import { readFile } from "node:fs/promises";
import { createCanvas } from "@napi-rs/canvas";
import { expect, onTestFinished, test } from "vitest";
import { button, form, label, openTinyDemo, options, row, select, textInput } from "../sandbox/tiny-bot.ts";
import { DemoPage, PHONE } from "./demo-page.ts";

async function open(settings = {}) {
  const { url, bot } = await openTinyDemo();
  const demo = await DemoPage.open(url, settings);
  onTestFinished(async () => {
    await demo.close();
    expect(demo.problems).toEqual([]);
  });
  const show = (message) => {
    bot.handle = (it) => it.reply(message);
    return demo.command("/go");
  };
  return { demo, bot, show, said: () => demo.message().locator(".markdown").first().innerText() };
}

test("a command is completed step by step, or typed whole", async () => {
  const { demo, bot, said } = await open();
  bot.handle = async (it) => {
    if (it.isAutocomplete()) return it.respond([{ name: `${it.options.getFocused()}da (level 5)`, value: "id-7" }]);
    const shown = ({ user, attachment, value }) => user?.displayName ?? attachment?.name ?? value;
    return it.reply(it.options.data[0].options.map(shown).join(" | "));
  };
  expect(await demo.type("/")).toEqual(["/go", "/hero add", "/hero bond break"]);
  await demo.type("/add");
  await demo.key("Enter");
  expect(await demo.page.getByLabel("Command").inputValue()).toBe("/hero add name: ");
  expect(await demo.type("/hero add name: Ed")).toEqual(["Edda (level 5)"]);
  await demo.key("Tab");
  expect(await demo.type("/hero add name: Edda (level 5) pl")).toContain("player");
  expect(await demo.type("/hero add name: Edda (level 5) player: e")).toEqual(["@Gwen", "@Ben", "@Cleo", "@Dev"]);
  for (const key of ["ArrowDown", "Enter", "Enter"]) await demo.key(key);
  expect(await said()).toBe("id-7 | Ben");

  const line = "/hero add name: Old Tom level:3 tier: modest alive: false player: ana file:";
  await demo.command(line, { name: "tom.csv", data: "gold" });
  expect(await said()).toBe("Old Tom | 3 | modest | false | Ana | tom.csv");

  await demo.command("/hero add name: Tom level: 21");
  expect(await demo.page.getByRole("alert").innerText()).toBe("The option level must be at most 20.");
  expect(await demo.page.getByLabel("Command").inputValue()).toBe("/hero add name: Tom level: 21");
});

test("buttons, selects and forms work at a phone's width", async () => {
  const { demo, bot, show, said } = await open({ width: PHONE });
  const who = { type: 5, custom_id: "who", placeholder: "Who rolls?" };
  await show({ components: [row(button("Edit")), row(who), row(select({ max_values: 2 }))] });
  bot.handle = (it) => it.update(String(it.users?.first().displayName ?? it.values));
  await demo.select(["Ash", "Oak"]);
  expect(await said()).toBe("ash,oak (edited)");
  await demo.select("Cleo", "Who rolls?");
  expect(await said()).toBe("Cleo (edited)");

  const fields = [
    label("Name", textInput("name", { value: "Edda" })),
    label("Gold", textInput("gold")),
    label("Tree", select()),
    label("Veils", { type: 22, custom_id: "veils", options: options("Death", "Illness") }),
    label("Sheet", { type: 19, custom_id: "sheet" }),
  ];
  bot.handle = (it) => it.showModal(form(...fields));
  await demo.press("Edit");
  const shown = ({ attachments, values, value }) => attachments?.first()?.name ?? values ?? value;
  bot.handle = (it) => it.reply(it.fields.fields.map(shown).join(" | "));
  await demo.submit({ Gold: 120, Tree: "Ash", Veils: ["Illness"], Sheet: { name: "a.csv", data: "x" } });
  expect(await said()).toBe("Edda | 120 | ash | illness | a.csv");
  expect(await demo.page.getByRole("dialog").count()).toBe(0);
});

test("markdown is drawn, and escaped text and HTML stay text", async () => {
  const { demo, show, said } = await open();
  const typed = String.raw`\_Ash\_ \*\*Bo <img src=x> \[a\](b) [c](javascript:void)`;
  await show(`${typed}\n**2d6** \`x\` <@600000000000000001> <t:86400:D>\n- one\n> two\n-# small`);
  const lines = ["_Ash_ **Bo <img src=x> [a](b) c", "2d6 x @Overwinter 2 January 1970", "one", "two", "small"];
  expect((await said()).split(/\n+/)).toEqual(lines);
  const drawn = demo.message().locator(".markdown *");
  const tags = await drawn.evaluateAll((all) => all.map(({ localName }) => localName));
  expect(tags).toEqual(["strong", "code", "span", "time", "div", "blockquote", "small"]);
});

test("a private reply shows only to its owner, and a channel only its own messages, as they come", async () => {
  const { demo, bot, show } = await open();
  await show({ flags: 64, files: [{ name: "export.json", attachment: Buffer.from("{}") }] });
  expect(await demo.message().innerText()).toContain("Only you can see this");
  const [download] = await Promise.all([
    demo.page.waitForEvent("download"),
    demo.page.getByText("export.json").click(),
  ]);
  expect([download.suggestedFilename(), await readFile(await download.path(), "utf8")]).toEqual(["export.json", "{}"]);
  await demo.playAs("Ben");
  expect(await demo.message().count()).toBe(0);

  await bot.client.channels.cache
    .filter(({ name }) => name === "general")
    .last()
    .send("A new week");
  await demo.message("A new week").waitFor();
  await demo.goTo("stonetop");
  expect(await demo.message().count()).toBe(0);
});

test("an embed shows an attached picture, and never fetches one from elsewhere", async () => {
  const { demo, show } = await open();
  const chart = { name: "chart.png", attachment: createCanvas(80, 40).toBuffer("image/png"), description: "A chart" };
  const embeds = [{ image: { url: "attachment://chart.png" } }, { image: { url: "https://example.invalid/a.png" } }];
  await show({ embeds, files: [chart] });
  const pictures = demo.message().locator(".message-body img");
  await expect
    .poll(() => pictures.evaluateAll((all) => all.map((it) => [it.alt, it.naturalWidth])))
    .toEqual([["A chart", 80]]);
});

test("Enter takes the only suggestion, and Shift+Tab leaves the line as it is", async () => {
  const { demo, bot, said } = await open();
  bot.handle = (it) =>
    it.isAutocomplete() ? it.respond([{ name: "Edda", value: "id-7" }]) : it.reply(it.options.getString("name"));
  const line = demo.page.getByLabel("Command");
  await demo.type("/hero add name: Ed");
  await demo.key("Shift+Tab");
  expect(await line.inputValue()).toBe("/hero add name: Ed");
  expect(await demo.page.locator("#line:focus").count()).toBe(0);

  await line.focus();
  await demo.key("Enter");
  expect(await line.inputValue()).toBe("/hero add name: Edda ");
  await demo.key("Enter");
  expect(await said()).toBe("id-7");
});

test("a click on a button that has just gone says so in plain words", async () => {
  const { demo, bot, show } = await open();
  await show({ content: "Pay?", components: [row(button("Pay"))] });
  bot.handle = (it) => it.update({ content: "Paid", components: [] });
  // The second half of a double click reaches the demo only once the first has taken the button away.
  let sent = 0;
  await demo.page.route("**/act*", async (route) => {
    if (sent++ > 0) await demo.message("Paid").waitFor();
    await route.continue();
  });
  await demo.page.getByRole("button", { name: "Pay" }).evaluate((pay: HTMLElement) => [pay.click(), pay.click()]);
  const problem = await demo.page.getByRole("alert").innerText();
  expect(problem).toBe("That message changed just before you clicked, so nothing was done.");
});

test("a command mention starts that command", async () => {
  const { demo, show, said } = await open();
  await show("Type </hero add:600000000000000002> next.");
  expect(await said()).toBe("Type /hero add next.");
  await demo.message().getByRole("link", { name: "/hero add" }).click();
  expect(await demo.page.locator("#line:focus").inputValue()).toBe("/hero add name: ");
});

test("at 320px every switch is on the screen, and large enough for a thumb", async () => {
  const { demo } = await open({ width: 320 });
  const switches = await demo.page.locator("aside button, .try > button").all();
  expect(switches).toHaveLength(13);
  for (const each of switches) {
    const { x, width, height } = await each.boundingBox();
    expect(Math.min(width, height), await each.innerText()).toBeGreaterThanOrEqual(44);
    expect(x + width, await each.innerText()).toBeLessThanOrEqual(320);
  }
});

test("skipping ahead moves Discord's clock, and the times shown with it", async () => {
  const { demo, bot, show, said } = await open();
  await show(`Due <t:${Math.round(Date.now() / 1000) + 27 * 3600}:R>`);
  await demo.skip("1 day");
  await demo.skip("1 hour");
  expect(await said()).toBe("Due in 2 hours");
  bot.handle = (it) => it.reply(`${Math.round((it.createdTimestamp - Date.now()) / 3_600_000)} hours on`);
  await demo.command("/go");
  expect(await said()).toBe("25 hours on");
});
