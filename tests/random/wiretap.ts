import { vi } from "vitest";
import { Work } from "../../src/bot/work.ts";
import { markdown } from "../../src/views/markup.ts";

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

const inFlight = new Set<Promise<unknown>>();
const { track } = Work.prototype;
Work.prototype.track = function (job) {
  const tracked = track.call(this, job).finally(() => inFlight.delete(tracked));
  inFlight.add(tracked);
  return tracked;
};

/** Waits until the bot has sent every edit and follow-up, and gives what it did since the last call. */
export async function overhear() {
  while (inFlight.size > 0) await Promise.all(inFlight);
  return { refusals: heard.refusals.splice(0).map(markdown), payloads: heard.payloads.splice(0) };
}
