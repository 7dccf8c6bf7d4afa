import { expect, test } from "vitest";
import { linker, withMentions } from "../../src/views/mentions.ts";
import { polledTable } from "./polled-table.ts";

const link = linker(new Map(Object.entries({ inbox: "1", "winter end": "2" })), () => []);

test.each([
  ["See /inbox now.", "See </inbox:1> now."],
  ["Type `/winter end`, or /winter end.", "Type </winter end:2>, or </winter end:2>."],
  ["`/winter end early:true`", "`/winter end early:true`"],
  ["/winter, /inboxes, a/inbox, https://example.com/inbox", "/winter, /inboxes, a/inbox, https://example.com/inbox"],
  ["\\/inbox and \\</inbox\\:1>", "\\/inbox and \\</inbox\\:1>"],
])("%s", (text, linked) => expect(link(text)).toBe(linked));

test("a text that mentions would make too long keeps its words", () => {
  const content = "/inbox ".padEnd(2000, "x");
  expect(withMentions({ content, embeds: [] }, link).content).toBe(content);
});

test("a refusal and an embed link the commands that they name, by Discord's ids", async () => {
  const { cal, discord } = await polledTable();
  const { id } = discord.commands.find(({ name }) => name === "character add");
  expect((await cal.command("character gold", { amount: 1 })).message.content).toContain(`</character add:${id}>`);
  expect(JSON.stringify((await cal.command("help")).message.embeds)).toMatch(/<\/winterturn:\d+>/);
});

test("a command in a user's own words stays text, on the sheet and in the story", async () => {
  const { ana } = await polledTable();
  const answers = [
    await ana.command("bond add", { name: "Try /campaign delete", kind: "confidant" }),
    await ana.command("character sheet"),
    await ana.command("winterturn"),
    await ana.command("bond edit", { person: "Try /campaign delete", remove: true }),
    await ana.command("chronicle"),
  ];
  for (const { message } of answers) {
    expect(message.text).toContain("/campaign delete");
    expect(JSON.stringify(message.embeds)).not.toContain("</campaign delete");
  }
});
