import { once } from "node:events";
import { existsSync } from "node:fs";
import { request } from "node:http";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { runDemo } from "../../src/sandbox/demo.ts";
import { openTinyDemo } from "./tiny-bot.ts";

const GO = JSON.stringify({ kind: "command", name: "go", options: {} });

async function statusOf(url, { body, ...settings }) {
  const [response] = await once(request(url, settings).end(body), "response");
  response.resume();
  return response.statusCode;
}

test.each([
  ["its own page", 200, ({ origin }) => ({ method: "POST", path: "/act", headers: { origin }, body: GO })],
  ["localhost", 200, ({ port }) => ({ headers: { host: `localhost:${port}` } })],
  ["another host name", 403, ({ port }) => ({ path: "/view", headers: { host: `example.com:${port}` } })],
  ["another site reading", 403, () => ({ path: "/view", headers: { origin: "https://example.com" } })],
  ["another site acting", 403, () => ({ method: "POST", path: "/act", headers: { origin: "null" }, body: GO })],
  ["an action with no origin", 403, () => ({ method: "POST", path: "/act", body: GO })],
  ["a garbled action", 400, ({ origin }) => ({ method: "POST", path: "/act", headers: { origin }, body: "{" })],
  ["a path outside the page", 404, () => ({ path: "/..%2fdemo.js" })],
])("the demo answers %s with %i", async (_, status, settings) => {
  const { url } = await openTinyDemo();
  expect(await statusOf(url, settings(new URL(url)))).toBe(status);
});

test("a private reply and its file are served only to their owner", async () => {
  const { url, bot } = await openTinyDemo();
  bot.handle = (it) => it.reply({ flags: 64, files: [{ name: "secret.txt", attachment: Buffer.from("Wolves") }] });
  await fetch(`${url}act?as=Gwen`, { method: "POST", headers: { origin: new URL(url).origin }, body: GO });
  const seenBy = async (name) => (await (await fetch(`${url}view?as=${name}`)).json()).messages;
  expect(await seenBy("Ana")).toEqual([]);
  const file = new URL((await seenBy("Gwen"))[0].files[0].url, url);
  expect(await (await fetch(file)).text()).toBe("Wolves");
  file.searchParams.set("as", "Ana");
  expect((await fetch(file)).status).toBe(404);
});

test("a bot that fails to start leaves nothing behind", async () => {
  let folder = "";
  const failing = async ({ databasePath }) => {
    folder = dirname(databasePath);
    throw new Error("No bot");
  };
  await expect(runDemo(failing)).rejects.toThrow("No bot");
  expect(existsSync(folder)).toBe(false);
});
