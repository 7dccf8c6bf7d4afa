import { expect, test } from "vitest";
import { labelsOn, titleOf } from "../support/shown.ts";
import { withParty } from "./party.ts";

test("each further shipped challenge is offered, and plays a turn by its own metrics", async () => {
  const { gm, start, playWeek } = await withParty();
  const { choices } = await gm.autocomplete("village start", "challenge");
  for (const [challenge, turn, job] of [
    ["Winter Village (5e)", "week 2 of 12", "Warmth"],
    ["The Salt Road", "march 2 of 8", "Camels"],
    ["Opening Night", "day 2 of 10", "Gossip"],
  ]) {
    expect(choices.map(({ name }) => name)).toContain(challenge);
    const board = await start({ challenge }, [1]);
    expect(labelsOn(board)).toContain(job);
    const next = await playWeek(board, [10, 10, 10, 10, 1], Array(4).fill(job));
    expect(titleOf(next).replaceAll("\\", "")).toBe(`${challenge}: ${turn}`);
    await gm.command("village end");
  }
});
