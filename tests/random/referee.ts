import { onTestFinished, vi } from "vitest";
import { POLL_MS } from "../../src/bot/outbox.ts";
import type { JournalEntry } from "../../src/db/journal.ts";
import { KINDS } from "../../src/domain/rows/index.ts";
import type { Answer } from "../../src/sandbox/discord/answer.ts";
import type { Message } from "../../src/sandbox/discord/message.ts";
import type { openTable } from "../support/table.ts";
import { lostFrom } from "./clipping.ts";
import { allGiven, allOf, discretionIn } from "./discretion.ts";
import type { Group } from "./groups.ts";
import { breaches } from "./invariants.ts";
import { openLedger } from "./ledger.ts";
import { asRead, liveMessagesIn } from "./live-messages.ts";
import type { Move, Moves } from "./moves.ts";
import { marksIn } from "./typing.ts";
import { overhear } from "./wiretap.ts";

const TRAIL = 12;

/** So that some moves are made on messages that have yet to be redrawn. */
const BETWEEN_POLLS = 4;

const inWords = ({ actor, name, given, doubled }: Move) =>
  `${actor.name}: ${name}${doubled ? " twice" : ""} ${allGiven(given).replaceAll("\n", " · ").slice(0, 160)}`;

/** Sends moves to the bot at `table`, one at a time, and checks all that comes of each. */
export function refereeAt(table: Awaited<ReturnType<typeof openTable>>, groups: readonly Group[]) {
  const ledger = openLedger(table);
  onTestFinished(ledger.close);
  const discretion = discretionIn(ledger);
  const live = liveMessagesIn(ledger);
  const watches = groups.flatMap(({ channels }) => channels.map((channel) => channel.watch()));
  const people = groups.flatMap(({ gm, players }) => [gm, ...players]);
  const seen = new WeakSet<Message>();
  const marksShown = new WeakMap<object, Set<string>>();
  const downloads = new WeakSet<Buffer>();
  /** The public messages that tell of one action, and are not live. */
  const reports = new Map<Message, JournalEntry>();
  const trail: string[] = [];
  const tally = { interactions: 0, refused: 0, liveMessages: 0, wakings: 0, succeeded: new Map<string, number>() };
  /** The first time that each thing went wrong, with the moves that led to it. */
  const faults = new Map<string, string>();
  let answer: Answer | undefined;

  function report(found: Iterable<string>, evidence = ""): void {
    for (const fault of found) {
      if (!faults.has(fault)) faults.set(fault, [...trail, evidence.slice(0, 3000)].join("\n"));
    }
  }

  function checkStored(since: number, campaignId: string | undefined): JournalEntry[] {
    const entries = ledger.entriesAfter(since);
    for (const id of new Set(entries.map((entry) => entry.campaignId))) {
      if (!ledger.store.restores.campaign(id).active) continue;
      const draft = ledger.draftOf(id);
      const isWhole = campaignId !== undefined && id !== campaignId;
      const changed = isWhole
        ? KINDS.flatMap((kind) => draft.all(kind).map((row) => ({ kind, id: row.id })))
        : entries.flatMap((entry) => (entry.campaignId === id ? entry.changes : []));
      discretion.learn(draft, changed, !isWhole && entries.every(({ state }) => state === "sealed"));
      report(breaches(draft, changed), entries.at(-1).summary);
    }
    return entries;
  }

  function checkShown(messages: readonly Message[], wasGm?: string): void {
    for (const message of [...messages, ...watches.flatMap((news) => news())]) {
      if (seen.has(message)) continue;
      seen.add(message);
      report(live.saw(message), message.text);
      const { channel, post, files } = message;
      for (const { bytes } of files) downloads.add(bytes);
      const reader = people.find(({ id, guild }) => id === post.onlyFor?.id && guild === channel.guild);
      const forGm = reader !== undefined && (reader.id === wasGm || ledger.isGm(reader.in(channel)));
      // What this message has shown already was judged then, though its channel may have changed hands since.
      const judged = marksShown.getOrInsert(post, new Set());
      const text = [...judged].reduce((rest, mark) => rest.replaceAll(mark, ""), allOf(message));
      for (const mark of marksIn(text)) judged.add(mark);
      report(discretion.leaks(channel, text, forGm), `For ${reader?.name ?? "all"}: ${message.text}`);
      report(discretion.intrusions(message), message.text);
    }
  }

  async function checkBot() {
    const { refusals, payloads } = await overhear();
    for (const [content, payload] of payloads) report(lostFrom(content, payload), JSON.stringify(payload));
    live.heard(payloads);
    for (const line of table.errors.splice(0)) {
      const { msg, err } = JSON.parse(line);
      report([`${msg}: ${err?.message}`], err?.stack);
    }
    for (const { request, message } of table.discord.violations.splice(0)) report([`Discord: ${message}`], request);
    return refusals;
  }

  /** Lets the bot poll until it owes nothing. Every live message must then be true. */
  async function settle(): Promise<void> {
    const { outbox, reviews, clocks } = ledger.store;
    const isOwing = () => [outbox.waiting(), reviews.waiting(), clocks.waking(table.now())].flat().length > 0;
    const since = ledger.latestEntry();
    for (let left = 500; isOwing(); left--) {
      if (left === 0) return report(["the outbox never empties"]);
      table.skip(2000);
      vi.advanceTimersByTime(POLL_MS);
      await checkBot();
      checkShown([]);
    }
    checkStored(since, undefined);
    for (const [told, { campaignId, number, summary }] of reports) {
      const isShown = told.latest() === told && told.channel.posts.has(told.post);
      if (!isShown) reports.delete(told);
      else if (ledger.store.undo.entry(campaignId, number)?.state === "undone") {
        report(["what was undone is still shown"], `${summary}\n${told.text}`);
      }
    }
    for await (const [fault, evidence] of live.untruths()) report([fault], evidence);
    tally.liveMessages = live.checked();
  }

  async function make(move: Move): Promise<Answer> {
    const { actor, name, given, doubled } = move;
    trail.splice(0, trail.push(inWords(move)) - TRAIL);
    const [since, campaign, wasGm] = [ledger.latestEntry(), ledger.campaignIn(actor.channel), ledger.isGm(actor)];
    discretion.typed(actor.channel, allGiven(given), name === "/campaign restore");

    const answers = await Promise.all(doubled ? [move.send(), move.send()] : [move.send()]);
    const refusals = await checkBot();
    const refused = answers.filter(
      ({ message }) => message && refusals.map(asRead).includes(asRead(message.content)),
    ).length;
    const saved = checkStored(since, campaign?.id);
    discretion.noteCampaigns(actor.guild);
    if (refused === answers.length && saved.length > 0)
      report([`a refused ${name} changed something`], answers[0].text);
    if (downloads.has(given.file?.data) && answers[0].text.includes("damaged"))
      report(["an export will not restore"], answers[0].text);

    checkShown(
      answers.flatMap(({ message }) => message ?? []),
      wasGm ? actor.id : undefined,
    );
    const [{ message: told }] = answers;
    const entry = !doubled && saved.findLast(({ state }) => state === "standing");
    if (entry && told?.embeds.length && !told.private && !live.follows(told)) reports.set(told, entry);
    for (const { choices, modal, message } of answers) {
      const offered = JSON.stringify(choices ?? modal?.body ?? "");
      report(discretion.leaks(actor.channel, offered, wasGm), offered);
      // Anyone can open a public reply to read the command that it answers.
      const quoted = move.kind === "command" && message?.private === false ? allGiven(given) : "";
      if (discretion.secretsIn(quoted).length > 0) report([`${name} quotes a secret`], message.text);
    }

    tally.interactions += answers.length;
    tally.refused += refused;
    if (refused < answers.length) tally.succeeded.set(name, (tally.succeeded.get(name) ?? 0) + 1);
    trail.push(`  ${answers[0].text.slice(0, 100).replaceAll("\n", " · ")}`);
    return answers[0];
  }

  return {
    ledger,
    tally,
    faults,
    make,
    settle,

    /** Lets a player go on for so many more interactions. */
    async watch(player: Moves<never>, interactions: number): Promise<void> {
      const until = tally.interactions + interactions;
      while (tally.interactions < until) {
        for (let left = BETWEEN_POLLS; left > 0; left--) answer = await make(player.next(answer).value);
        await settle();
      }
    },

    /** Moves the clock on to the next reminder or deadline, if there is one, and waits for the bot to act on it. */
    async passTime(): Promise<void> {
      const [next] = ledger.store.clocks.waking(Number.MAX_SAFE_INTEGER);
      if (!next) return;
      trail.push("Time passes");
      tally.wakings++;
      table.skip(Math.max(0, next.clock.wakeAt - table.now()));
      await settle();
    },
  };
}
