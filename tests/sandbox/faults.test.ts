import { expect, test, vi } from "vitest";
import { openTable } from "./tiny-bot.ts";

test.each([429, 502, "reset"])("a callback that meets %s is retried, and its answer shows", async (failure) => {
  const { discord, ana } = await openTable();
  discord.faults.fail("callback", failure, { times: 2 });
  expect(await ana.command("go")).toMatchObject({ text: "Done", calls: 3 });
  expect(discord.violations).toEqual([]);
});

test.each([
  ["Discord's answer is lost", (faults) => faults.fail("callback", "reset", { after: true })],
  ["the interaction is delivered twice", (faults) => faults.deliverTwice()],
])("when %s, the second response is refused but excused", async (_, inject) => {
  const { discord, ana, bot } = await openTable();
  inject(discord.faults);
  await ana.command("go");
  await vi.waitFor(() => expect(bot.errors).toMatchObject([{ code: 40060 }]), 5000);
  expect(ana.messages).toHaveLength(1);
  expect(discord.violations).toEqual([]);
});

test("a response held up past the deadline never shows, and is excused", async () => {
  const { discord, ana, bot } = await openTable({ answerWithin: 500 });
  discord.faults.delay("callback", 600);
  await expect(ana.command("go")).rejects.toThrow("did not respond in time");
  await vi.waitFor(() => expect(bot.errors).toMatchObject([{ code: 10062 }]), 5000);
  expect([ana.messages, discord.violations]).toEqual([[], []]);
});

test("a fault does not excuse a bad message", async () => {
  const { discord, show } = await openTable();
  discord.faults.fail("callback", 500);
  await expect(show("x".repeat(2001))).rejects.toThrow("content");
  expect(discord.violations).toMatchObject([{ code: 50035 }]);
});

test.each([
  [{}, 2],
  [{ nonce: "week-1" }, 2],
  [{ nonce: "week-1", enforceNonce: true }, 1],
])("a send with %j whose answer is lost leaves %i messages", async (nonce, count) => {
  const { discord, guild, bot } = await openTable();
  discord.faults.fail("sendMessage", 502, { after: true });
  await bot.client.channels.cache.get(guild.channel.id).send({ content: "Week 1", ...nonce });
  expect(guild.channel.messages).toHaveLength(count);
});

test("what happens while the gateway is down is replayed on resuming", async () => {
  const { discord, ana, bot } = await openTable();
  discord.faults.dropGateway();
  const added = discord.addGuild("Marshedge");
  expect((await ana.command("go")).text).toBe("Done");
  expect(bot.client.guilds.cache.has(added.id)).toBe(true);
  expect(discord.violations).toEqual([]);
});
