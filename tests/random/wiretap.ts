import { vi } from "vitest";
import { markdown } from "../../src/views/markup.ts";
import { idle } from "../support/polls.ts";

/** What cannot be seen from Discord's side. A test imports this first, so that the bot is given its mocks. */
const heard = vi.hoisted(() => ({ refusals: [] as string[], payloads: [] as [content: object, payload: object][] }));

vi.mock("../../src/commands/framework/reply.ts", async (original) => {
  const real = await original();
  const refuse = (text, message) => {
    heard.refusals.push(text);
    return real.refuse(text, message);
  };
  return { ...real, refuse };
});

vi.mock("../../src/views/payload.ts", async (original) => {
  const real = await original();
  const messagePayload = (content, ...rest) => {
    const payload = real.messagePayload(content, ...rest);
    heard.payloads.push([content, payload]);
    return payload;
  };
  return { ...real, messagePayload };
});

/** Waits until the bot has sent every edit and follow-up, and gives what it did since the last call. */
export async function overhear() {
  await idle();
  return { refusals: heard.refusals.splice(0).map(markdown), payloads: heard.payloads.splice(0) };
}
