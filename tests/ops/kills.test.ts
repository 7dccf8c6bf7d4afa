import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { NoAnswer } from "../../src/sandbox/discord/errors.ts";
import { isLong } from "../support/runs.ts";
import { unaskedIn } from "../support/table.ts";
import { openHost, PATIENCE, stored } from "./host.ts";

const KILLS = Number(process.env.KILLS ?? 20);
const PLAYERS = 12;

/** Earns a coin at a time until the bot dies. Gives how many were answered. */
async function earn(player) {
  for (let answered = 0; ; answered++) {
    try {
      const first = await player.command("character gold", { amount: 1 });
      // The bot asks, if the kill came before it knew that the last one had been answered.
      const answer = answered === 0 && first.private ? await player.press(first, "Do it a second time") : first;
      expect(answer.private).toBe(false);
    } catch (error) {
      if (error instanceof NoAnswer) return answered;
      throw error;
    }
  }
}

test.runIf(isLong)(
  `${KILLS} kills under load lose no answered action, and leave none half done or untold`,
  {
    timeout: KILLS * 30_000,
  },
  async () => {
    const { start, launch, discord, databasePath } = await openHost({ answerWithin: 30_000 });
    const guilds = ["North", "South", "West"].map((name) => discord.addGuild(name));
    const players = Array.from({ length: PLAYERS }, (_, index) => {
      const guild = guilds[index % 3];
      return guild.addMember(`Hero ${index + 10}`).in(guild.addChannel(`room-${index}`));
    });
    const moments = await fc.sample(fc.noBias(fc.integer({ min: 0, max: 400 })), { seed: 7, numRuns: KILLS });
    let purses = players.map(() => 0);
    let unanswered = 0;
    let bot = await start();
    for (const player of players) await player.command("character add", { name: player.name, level: 1, gold: 0 });

    for (const [round, moment] of moments.entries()) {
      const earning = Promise.all(players.map(earn));
      await sleep(moment);
      await bot.end("SIGKILL");
      const answered = await earning;
      await discord.offline();
      if (round % 4 === 3) {
        const starting = launch();
        await sleep(moment * 3);
        await starting.end("SIGKILL");
        await discord.offline();
      }

      // The bot itself, not this test, is the first to open what the kill left behind.
      bot = await start();
      const gold = stored(databasePath, "select gold from characters order by name");
      for (const [index, coins] of gold.entries()) {
        // The one action that was in flight may have been saved, unanswered.
        expect(coins - purses[index] - answered[index]).toBeOneOf([0, 1]);
        if (coins === purses[index] + answered[index]) continue;
        unanswered++;
        const told = () => unaskedIn(players[index].channel).map((message) => message.field("Gold"));
        await expect.poll(told, PATIENCE).toContain(`${coins.toLocaleString("en")} gp`);
      }
      const entries = "select count(*) - 1 from journal group by character_id order by character_id";
      expect(stored(databasePath, entries)).toEqual(stored(databasePath, "select gold from characters order by id"));
      expect(stored(databasePath, "pragma integrity_check")).toEqual(["ok"]);
      expect(stored(databasePath, "pragma foreign_key_check")).toEqual([]);
      expect(gold).toHaveLength(PLAYERS);
      purses = gold;
    }
    const actions = purses.reduce((sum, coins) => sum + coins);
    expect(actions).toBeGreaterThan(KILLS);
    console.log(`${actions} actions across ${KILLS} kills, of which ${unanswered} were told only after a restart`);
  },
);
