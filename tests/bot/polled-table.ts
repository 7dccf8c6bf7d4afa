import { drivePolls } from "../support/polls.ts";
import { openTable, unaskedIn } from "../support/table.ts";

export const HOUR = 3_600_000;

/** A table whose bot polls only when it is told to. Ana plays Edda and Ben plays Bram. */
export async function polledTable(setting = {}) {
  const { poll, settle } = drivePolls();
  const table = await openTable(setting);
  const { ana, ben, guild, roll, discord } = table;
  await ana.command("character add", { name: "Edda", level: 3, gold: 200, persuasion: 1 });
  await ben.command("character add", { name: "Bram", level: 3, gold: 200, persuasion: 1 });
  await settle(table);

  return {
    ...table,
    poll,
    settle: () => settle(table),
    unasked: () => unaskedIn(guild.channel),
    /** Moves the clock on, and gives what the bot then posts by itself. */
    async after(hours) {
      await settle(table);
      const before = unaskedIn(guild.channel).length;
      table.skip(hours * HOUR);
      await settle(table);
      return unaskedIn(guild.channel).slice(before);
    },
    /** Does something whose first response Discord fails to take. */
    async lose(act, failure = 503) {
      const tries = failure < 500 ? 1 : 4;
      const calls = (discord.requests.callback ?? 0) + tries;
      discord.faults.fail("callback", failure, { times: tries });
      act().catch(() => undefined);
      while ((discord.requests.callback ?? 0) < calls) await new Promise(setImmediate);
    },
    /** A turn in which the doctor must be paid 75 gp for Mara. */
    async atTheDoctor() {
      await ana.command("bond add", { name: "Mara", kind: "confidant" });
      roll(1, 2, 3);
      return ana.press(await ana.command("winterturn"), /While Away/);
    },
    /** A whole turn, which leaves the GM rolls to make on a table that the book lacks. */
    async leaveRuling(player) {
      roll(13);
      return player.press(await player.command("winterturn"), /While Away/);
    },
    undo: async () => table.gm.press(await table.gm.command("undo"), /^Undo/),
  };
}

/** Every ping in a channel so far, as the names of those pinged. An edit pings nobody. */
export function pingsIn({ guild }) {
  const pings = new Map();
  const show = guild.channel.show.bind(guild.channel);
  guild.channel.show = (post) => {
    if (!pings.has(post)) pings.set(post, post.current.pinged);
    show(post);
  };
  return () => [...pings.values()].flat().map((id) => guild.members.get(id).name);
}
