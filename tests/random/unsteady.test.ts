import "./wiretap.ts";
import { expect, test, vi } from "vitest";
import { POLL_MS } from "../../src/bot/outbox.ts";
import type { Answer } from "../../src/sandbox/discord/answer.ts";
import { isLong, runs } from "../support/runs.ts";
import { chanceFrom } from "./chance.ts";
import { addGroup } from "./groups.ts";
import { randomPlayer } from "./player.ts";
import { faultsOf, openWatchedTable } from "./runs.ts";

/** One more than discord.js tries by itself. */
const TRIES = 4;

/** What the bot logs of each failure, and a ping that comes so late that its wait is over. */
const EXPECTED = /did not reach Discord|a needless ping/;

test.runIf(isLong).each(runs({ short: 1, long: 4 }))(
  "live messages come true though edits fail, lag and cross with presses (seed %i)",
  async (seed) => {
    const { table, groups, referee } = await openWatchedTable(seed, (discord) => [addGroup(discord, "Marshedge")]);
    const { faults } = table.discord;
    const chance = chanceFrom(-seed);

    function* unsteadily(player) {
      for (let answer: Answer | undefined; ;) {
        const move = player.next(answer).value;
        const route = chance.oneOf(["editMessage", "editMessage", "sendMessage", "followUp"] as const);
        const after = route !== "followUp" && chance.odds(0.5);
        faults.clear();
        if (chance.odds(0.2)) faults.fail(route, 503, { times: TRIES, after });
        else faults.delay(route, chance.between(1, 30), { after });
        table.skip(2000);
        vi.advanceTimersByTime(POLL_MS);
        answer = yield move;
      }
    }

    await referee.watch(unsteadily(randomPlayer(groups, { seed })), 1500);
    expect(faultsOf({ faults: [...referee.faults].filter(([fault]) => !EXPECTED.test(fault)) })).toBe("");
  },
  3_600_000,
);
