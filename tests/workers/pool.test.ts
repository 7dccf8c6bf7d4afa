import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as tick } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { FairQueue, MOST_WAITING } from "../../src/workers/fair-queue.ts";
import { Pool } from "../../src/workers/pool.ts";
import { scratchFolder } from "../support/table.ts";

const asker = (guildId, id) => ({ guildId, caller: { id } });

/** Jobs named "server user", which run until they are finished by hand, oldest first. */
function queueOf(threads) {
  const queue = new FairQueue(threads);
  const [started, running] = [[], []];
  const ask = (name) =>
    queue.run(asker(...name.split(" ")), () => {
      started.push(name);
      return new Promise((finish) => running.push(finish));
    });
  async function finishAll() {
    for (await tick(); running.length > 0; await tick()) running.shift()();
  }
  return { ask, started, finishAll };
}

test("a busy server leaves a thread for the others", async () => {
  const { ask, started } = queueOf(2);
  for (const name of ["A ana", "A ben", "A cal", "B dee"]) ask(name);
  await tick();
  expect(started).toEqual(["A ana", "B dee"]);
});

test("servers take turns, and so do the users of one", async () => {
  const { ask, started, finishAll } = queueOf(1);
  for (const name of ["A ana", "A ana", "A ana", "A ben", "B cal", "B cal"]) ask(name);
  await finishAll();
  expect(started).toEqual(["A ana", "B cal", "A ben", "B cal", "A ana", "A ana"]);
});

test("a user who piles up jobs is refused, and nobody else is", async () => {
  const { ask, started, finishAll } = queueOf(1);
  for (let jobs = 0; jobs <= MOST_WAITING.forAUser; jobs++) ask("A ana");
  await expect(ask("A ana")).rejects.toThrow("still working on what you asked");
  ask("A ben");
  await finishAll();
  expect(started[1]).toBe("A ben");
});

test.each([
  ["time", "for (;;);", 0.2, /over 0.2 seconds/],
  ["memory", "for (const kept = []; ; ) kept.push({ size: kept.length });", 60, /more memory/],
])("a job past its limit on %s is stopped, and the next one runs", async (_, runaway, seconds, refusal) => {
  const file = join(scratchFolder(), "task.mjs");
  writeFileSync(file, `export default (runsAway) => { if (runsAway) { ${runaway} } return { value: "done" }; }`);
  const limits = { threads: 1, seconds, megabytes: 32 };
  const job = new Pool(limits).job(pathToFileURL(file));
  await expect(job(asker("A", "ana"), true)).rejects.toThrow(refusal);
  limits.seconds = 60;
  expect(await job(asker("A", "ana"), false)).toBe("done");
});
