import { FILED_UNDER } from "../../src/commands/games.ts";
import "./wiretap.ts";
import { expect, test } from "vitest";
import { stored } from "../files/uploads.ts";
import { isLong, runs } from "../support/runs.ts";
import { chanceFrom } from "./chance.ts";
import { addGroup } from "./groups.ts";
import { buttonMove, commandMove } from "./moves.ts";
import { randomPlayer } from "./player.ts";
import { faultsOf, openWatchedTable } from "./runs.ts";

/** These take play to another campaign, unseat the GM, or are slow and change nothing. */
const NEVER = Object.fromEntries(
  ["new", "restore", "delete", "gm", "export"]
    .map((name) => [`/campaign ${name}`, 0])
    .concat([["/village forecast", 0]]),
);

async function oneCampaign(seed: number) {
  const { table, groups, referee } = await openWatchedTable(seed, (discord) => [addGroup(discord, "Marshedge")]);
  const [{ gm }] = groups;
  await gm.command("campaign settings");
  const campaignId = referee.ledger.campaignIn(gm.channel).id;

  /** The GM's `/undo`, confirmed if it is offered. Gives the last answer. */
  async function undo(action?: number) {
    const preview = await referee.make(commandMove(gm, "undo", { action: action?.toString() }));
    return preview.message.buttons.length > 0 ? referee.make(buttonMove(gm, preview.message, /^Undo/)) : preview;
  }

  return {
    referee,
    undo,
    player: randomPlayer(groups, { seed, weights: NEVER }),
    rows: () => stored(table, gm.guild),
    standing: (count: number) => referee.ledger.store.undo.standing(campaignId, count),
  };
}

test.each(runs({ short: 1, long: 10 }))("undoing everything leaves what there was at first (seed %i)", async (seed) => {
  const { referee, undo, player, rows, standing } = await oneCampaign(seed);
  const atFirst = rows();
  await referee.watch(player, isLong ? 300 : 100);
  await referee.passTime();
  await referee.watch(player, isLong ? 200 : 60);
  const played = new Set(referee.ledger.entriesAfter(0).map(({ game }) => game));
  expect(played).toEqual(new Set(FILED_UNDER.map(({ id }) => id)));

  for (let left = standing(1000).length; left > 0; left--) {
    const { text } = await undo();
    expect(standing(1000), text).toHaveLength(left - 1);
  }
  expect((await undo()).text).toBe("There is nothing to undo.");
  expect(rows()).toEqual(atFirst);
  await referee.settle();
  expect(faultsOf(referee)).toBe("");
});

test.each(runs({ short: 1, long: 20 }))(
  "whatever is undone out of order, the rules still hold (seed %i)",
  async (seed) => {
    const { referee, undo, player, standing } = await oneCampaign(seed);
    const chance = chanceFrom(-seed);
    const rounds = isLong ? 25 : 5;
    let outOfOrder = 0;
    for (let round = 0; round < rounds; round++) {
      await referee.watch(player, 25);
      for (const { number } of chance.someOf(standing(25).slice(1), 5)) {
        await undo(number);
        if (standing(25).every((entry) => entry.number !== number)) outOfOrder++;
      }
    }
    expect(outOfOrder).toBeGreaterThan(0.8 * rounds);
    expect(faultsOf(referee)).toBe("");
  },
);
