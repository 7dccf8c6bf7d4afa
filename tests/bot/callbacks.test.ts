import { once } from "node:events";
import { createServer } from "node:http";
import { REST, Routes } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { makeRequest } from "../../src/bot/callbacks.ts";

/** Sends a first response to a server that meets each attempt with the next of `replies`. */
async function respond(...replies) {
  const heard = [];
  const server = createServer(async (request, response) => {
    const reply = replies.shift();
    heard.push(`${request.method} ${request.url} ${Buffer.concat(await request.toArray())}`);
    reply(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const rest = new REST({ api: `http://127.0.0.1:${server.address().port}/api`, timeout: 1000, makeRequest });
  await rest.post(Routes.interactionCallback("1", "token"), { auth: false, body: { type: 6 } });
  return heard;
}

const SENT = 'POST /api/v10/interactions/1/token/callback {"type":6}';
const receipt = (response) => response.writeHead(204).end();

test("a first response is sent once", async () => {
  expect(await respond(receipt)).toEqual([SENT]);
});

test("one whose receipt never comes is sent again", async () => {
  expect(await respond(() => {}, receipt)).toEqual([SENT, SENT]);
});

test("a refusal keeps Discord's status, code and words", async () => {
  const refusal = (response) =>
    response
      .writeHead(404, { "content-type": "application/json" })
      .end('{"code":10062,"message":"Unknown interaction"}');
  await expect(respond(refusal)).rejects.toMatchObject({ status: 404, code: 10062, message: "Unknown interaction" });
});
