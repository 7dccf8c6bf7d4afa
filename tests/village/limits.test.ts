import { expect, test } from "vitest";
import { stringify } from "yaml";
import { file } from "../files/uploads.ts";
import { labelsOn } from "../support/shown.ts";
import { openTable } from "../support/table.ts";
import { resolve } from "./party.ts";

/** Every character of it but the number must be escaped, which doubles its length in a message. */
const longest = (number, length) => `${number}`.padEnd(length, "*");
const some = (count, make) => Array.from({ length: count }, (_, place) => make(place));

const METRICS = some(6, (place) => longest(place, 16));
const skillsOf = (metric) => Object.fromEntries(some(5, (skill) => [longest((5 * metric + skill) % 20, 40), -50]));
const LARGEST = {
  name: longest(0, 40),
  turn: longest(0, 16),
  length: 1,
  "lost after": 6,
  reward: longest(0, 200),
  "each gains": longest(0, 200),
  metrics: Object.fromEntries(
    METRICS.map((name, place) => [name, { start: -100, decay: 100, skills: skillsOf(place) }]),
  ),
  events: some(20, (row) => ({
    roll: row + 1,
    name: longest(row, 40),
    text: longest(row, 200),
    ...(row === 19 ? { "roll twice": "d19" } : { change: Object.fromEntries(METRICS.map((name) => [name, -100])) }),
  })),
};

test("the largest challenge, played by the largest party, has no message cut short", async () => {
  const { guild, gm } = await openTable({ seed: 1 });
  const players = some(20, (place) => guild.addMember(longest(place, 32)));
  for (const [place, player] of players.entries()) {
    await player.command("character add", { name: longest(place, 80), level: 1, gold: 0 });
  }
  await gm.command("campaign settings", { planner: false, "village-order": "event-first" });
  const gathering = await gm.command("village start", { file: file(stringify(LARGEST), "largest.yaml") });
  expect(labelsOn(gathering).filter((label) => label.startsWith("Skills"))).toHaveLength(5);
  const board = await gm.press(gathering, "As written");
  await gm.command("village event", { event: longest(19, 40) });
  const more = await gm.press(board, "More");
  const second = await resolve(gm, more);
  const answers = [gathering, board, more, second.past, second, await gm.command("rules", { table: "village" })];
  answers.push(await players[0].command("village skills"), await gm.command("village end"));
  for (const { text } of answers) expect(text).not.toContain("…");
});
