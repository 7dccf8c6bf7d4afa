import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Runtime } from "../commands/framework/context.ts";
import { GAMES } from "../commands/games.ts";
import { sweepPreviews } from "../commands/previews.ts";
import type { Config } from "../config.ts";
import { lockDatabase, openDatabase } from "../db/connection.ts";
import { newId } from "../db/ids.ts";
import { claimShards, EVERY_SERVER } from "../db/shards.ts";
import { storeOn } from "../db/store.ts";
import { removeOldCopies } from "../db/upgrade-copies.ts";
import { tryWriting } from "../db/without-waiting.ts";
import type { SetupError } from "../setup-error.ts";
import { attendance } from "./attendance.ts";
import { createClient } from "./client.ts";
import { timekeeper } from "./deadlines.ts";
import { watchDepartures } from "./departures.ts";
import { Gateway } from "./gateway.ts";
import { InteractionRest, KEEP_WARM_MS } from "./interaction-rest.ts";
import { interactionListener } from "./interactions.ts";
import { Outbox, POLL_MS } from "./outbox.ts";
import { inviteLink } from "./permissions.ts";
import { PULSE_MS, pulse } from "./pulse.ts";
import { RateLimit } from "./rate-limit.ts";
import { type CommandIds, registration } from "./registration.ts";
import { Work } from "./work.ts";

export interface Bot {
  /** Settles with the cause if Discord closes the connection for good. */
  readonly cutOff: Promise<SetupError>;
  /** Finishes what is in flight, then disconnects and closes the database. */
  stop(): Promise<void>;
}

const fairDice: Runtime["dice"] = (sides) => randomInt(1, sides + 1);

/** Docker kills a process ten seconds after asking it to stop. */
const STOP_WITHIN_MS = 8000;
const UPKEEP_MS = 10 * 60_000;
const REGISTER_AGAIN_MS = 60_000;

function takeDatabase({ databasePath, share = EVERY_SERVER }: Config, endings: (() => void)[]) {
  const lock = lockDatabase(databasePath);
  endings.push(() => lock.close());
  const db = openDatabase(databasePath);
  endings.push(() => db.$client.close());
  claimShards(db, share);
  return storeOn(db);
}

/** Opens the database, connects to Discord and registers the commands. */
export async function startBot(config: Config, log: Logger, { dice = fairDice, now = Date.now } = {}): Promise<Bot> {
  const client = createClient(config);
  const interactionRest = new InteractionRest({ api: client.rest.options.api });
  const work = new Work(log);
  const endings: (() => void)[] = [() => interactionRest.close()];
  let beforeLeaving = () => {};

  async function disconnect(): Promise<void> {
    // Whoever acts while slow work is being finished still gets an answer.
    await work.finish();
    await work.attempt(beforeLeaving);
    await client.destroy();
    await work.finish();
  }

  async function stop(): Promise<void> {
    await Promise.race([disconnect(), sleep(STOP_WITHIN_MS, undefined, { ref: false })]);
    for (const end of endings.splice(0).reverse()) end();
  }

  try {
    const store = takeDatabase(config, endings);
    const absences = attendance(client.rest, { store, now });
    const runtime: Runtime = { store, games: GAMES, dice, now, newId, checkAttendance: absences.check };
    const vitals = { isConnected: () => gateway.up, tryWriting: () => tryWriting(store.db) };
    const beat = pulse(config.databasePath, vitals, log);
    const gateway: Gateway = new Gateway(client, now, log, () => work.attempt(beat));

    const reaches = (guildId: string) => gateway.reaches(guildId);
    const commandIds: CommandIds = new Map();
    const outbox = new Outbox(client, runtime, commandIds, reaches, log);
    const clocks = timekeeper(runtime, reaches, log);
    beforeLeaving = clocks.lookAtAll;

    const rateLimit = new RateLimit(config.actionsPerMinute, now);
    const listener = interactionListener(client, interactionRest, runtime, outbox, commandIds, rateLimit, log);
    gateway.onInteraction((interaction) => work.track(listener(interaction)));
    const eraseDeparted = watchDepartures(client, gateway, runtime, log);
    const { applicationId, everyShard } = await gateway.connect(config.token);
    log.info({ path: config.databasePath }, "Opened the database");

    const keepWarm = () => interactionRest.keepWarm();
    work.attempt(keepWarm);
    work.repeat(KEEP_WARM_MS, keepWarm);
    work.repeat(PULSE_MS, beat);
    work.repeat(PULSE_MS, store.scrub.settle);
    endings.push(() => work.attempt(store.scrub.settle));
    work.repeat(POLL_MS, clocks.poll);
    work.repeat(POLL_MS, absences.poll);
    work.repeat(POLL_MS, () => outbox.poll());

    function removeCopies(): void {
      for (const path of removeOldCopies(config.databasePath, now())) log.info({ path }, "Removed an upgrade's copy");
    }
    const upkeep = [eraseDeparted, removeCopies, () => sweepPreviews(store, now())];
    for (const chore of upkeep) work.repeat(UPKEEP_MS, chore);

    const commands = registration(client.rest, applicationId, commandIds, log);
    // Discord may hold this up for minutes, and play need not wait.
    const registering = commands.attempt();
    work.repeat(REGISTER_AGAIN_MS, commands.attempt);

    await everyShard;
    await work.attempt(clocks.poll);
    for (const chore of upkeep) await work.attempt(chore);
    commands.done.then(() => log.info({ invite: inviteLink(client) }, "Ready"));
    await registering;
    return { cutOff: gateway.cutOff, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
