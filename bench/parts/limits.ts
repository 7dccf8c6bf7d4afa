import { setTimeout as sleep } from "node:timers/promises";
import type { Actor } from "../../src/sandbox/discord/actor.ts";
import type { Answer } from "../../src/sandbox/discord/answer.ts";
import { AT_LIMITS } from "../campaigns.ts";
import type { Arena } from "../contenders.ts";
import { type Figure, ms, printTable, within } from "../figures.ts";
import { DEPARTURES, ENDINGS, EPISODES, never, playerAt, REGISTERED, resultOf } from "../play.ts";

const PLAY_MS = 30_000;
/** What an action leaves to be done after its answer, such as redrawing, is part of it. */
const AFTERMATH_MS = 40;
const SOUGHT = 8;

type Watch = (name: string, act: () => Promise<Answer>) => Promise<Answer>;

/** The actions that touch a whole campaign, which random play is kept from or may not come to. */
async function sweepingActions(gm: Actor, player: Actor, watch: Watch): Promise<void> {
  const typed = (actor: Actor, name: string, options = {}) =>
    resultOf(watch(`/${name}`, () => actor.command(name, options)));
  const pressed = (actor: Actor, name: string, on: Answer, label: RegExp) =>
    resultOf(watch(name, () => actor.press(on, label)));

  const ending = await typed(gm, "winter end");
  await pressed(gm, "ending the winter", ending, /^End/);
  await pressed(gm, "undoing the winter's end", await typed(gm, "undo"), /^Undo/);
  const [{ name, bytes }] = (await typed(gm, "campaign export")).message.files;
  await pressed(gm, "restoring", await typed(gm, "campaign restore", { file: { name, data: bytes } }), /^Replace/);
  await pressed(gm, "undoing a restore", await typed(gm, "undo"), /^Undo/);
  await pressed(player, "erasing a player", await typed(player, "privacy"), /^Erase/);
}

async function deletion(gm: Actor, watch: Watch): Promise<void> {
  const form = await gm.press(await gm.command("campaign delete"), /^Delete/);
  await watch("deleting the campaign", async () => {
    const answer = await resultOf(gm.submit(form, { word: "delete" }));
    // The table is told first. The second message comes once the sweep is over.
    await answer.next();
    await answer.next();
    return answer;
  });
}

/** How long each action in a campaign at all the limits keeps another server waiting, which asks for `/help` throughout. */
export async function limits(arena: Arena): Promise<Figure[]> {
  const { groups } = await arena.bot({ size: AT_LIMITS, servers: 1, connected: 2 });
  const [full, { gm: bystander }] = groups;
  const holds = new Map<string, number>();

  const watch: Watch = async (name, act) => {
    let over = false;
    const acting = act().finally(async () => {
      await sleep(AFTERMATH_MS);
      over = true;
    });
    async function lookOn(): Promise<void> {
      for (; !over; await sleep(3))
        holds.set(name, Math.max(holds.get(name) ?? 0, (await bystander.command("help")).ms));
    }
    return (await Promise.all([acting, lookOn()]))[0];
  };

  await bystander.command("help");
  await sweepingActions(full.gm, full.players[1], watch);
  const barred = never([EPISODES, ...ENDINGS, ...DEPARTURES, "/campaign restore", "/campaign export"]);
  const weights = { ...Object.fromEntries(REGISTERED.map((name) => [name, SOUGHT])), ...barred };
  const nextTurn = playerAt([full], { seed: arena.seed, weights });
  for (const endsAt = performance.now() + PLAY_MS; performance.now() < endsAt;) {
    const { name, send } = nextTurn();
    await watch(name, send);
    if (weights[name] > 1) weights[name] /= 2;
  }
  await deletion(full.gm, watch);

  const longest = [...holds].sort(([, one], [, other]) => other - one);
  printTable(
    ["At all the limits", "Holds others for"],
    longest.slice(0, 12).map(([name, hold]) => [name, ms(hold)]),
  );
  const [[name, hold]] = longest;
  return [within("Longest that one action holds other tables", hold, 250, `${name}, of ${holds.size} kinds`)];
}
