import "./wiretap.ts";
import { expect, test } from "vitest";
import { HANDLERS } from "../../src/commands/index.ts";
import { reopenForm, resendForm } from "../../src/views/delivery.ts";
import { isLong, runs } from "../support/runs.ts";
import { addGroups } from "./groups.ts";
import { randomPlayer } from "./player.ts";
import { expectRoundTrip, unsound } from "./round-trip.ts";
import { faultsOf, openWatchedTable } from "./runs.ts";

const INTERACTIONS = isLong ? 5000 : 375;
const BETWEEN_DEADLINES = 125;

const COUNTED = ["interactions", "refused", "liveMessages", "wakings"];
const counts = Object.fromEntries(COUNTED.map((name) => [name, 0]));
const total = { succeeded: new Map<string, number>(), commands: [] as string[] };

test.each(runs({ short: 1, long: 21 }))(
  "nothing breaks, leaks or is lost when everyone plays at random (seed %i)",
  async (seed) => {
    const { table, groups, referee } = await openWatchedTable(seed, addGroups);
    const player = randomPlayer(groups, { seed });
    const { ledger } = referee;
    const gms = groups.flatMap(({ gm, channels }) => channels.map((channel) => gm.in(channel)));
    /** Each campaign that is being played, with someone who can make themselves its GM. */
    const campaigns = () => new Map(gms.map((gm) => [ledger.campaignIn(gm.channel)?.id, gm]));
    while (referee.tally.interactions < INTERACTIONS) {
      await referee.watch(player, BETWEEN_DEADLINES);
      await referee.passTime();
      expect([...campaigns().keys()].flatMap((id) => (id ? unsound(ledger, id) : []))).toEqual([]);
    }

    const { interactions, refused, succeeded } = referee.tally;
    total.commands = table.discord.commands.map(({ name }) => `/${name}`);
    for (const name of COUNTED) counts[name] += referee.tally[name];
    for (const [name, count] of succeeded) total.succeeded.set(name, (total.succeeded.get(name) ?? 0) + count);
    expect(faultsOf(referee)).toBe("");
    expect(refused / interactions).toBeGreaterThan(0.05);
    expect(refused / interactions).toBeLessThan(0.4);
    expect(referee.tally.liveMessages).toBeGreaterThan(interactions / 10);

    for (const gm of campaigns().values()) {
      await gm.command("campaign gm", { user: gm });
      await expectRoundTrip(table.discord, ledger, gm);
    }
  },
  isLong ? 3_600_000 : undefined,
);

test.runIf(isLong)("every command and every control has been used, and not just refused", () => {
  const handlers = [...HANDLERS, reopenForm, resendForm];
  const names = [...total.commands, ...handlers.map(({ key }) => key)];
  const uses = names.map((name) => [name, total.succeeded.get(name) ?? 0] as const).sort((a, b) => a[1] - b[1]);
  console.log(
    counts,
    `${total.commands.length} commands and ${handlers.length} controls, each with the times that it went through:\n${uses.map((use) => use.join(" ")).join(", ")}`,
  );
  expect(uses.filter(([, count]) => count === 0).map(([name]) => name)).toEqual([]);
});
