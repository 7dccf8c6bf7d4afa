import { ButtonStyle } from "discord-api-types/v10";
import type { Actor } from "../../src/sandbox/discord/actor.ts";
import type { Answer } from "../../src/sandbox/discord/answer.ts";
import type { Command } from "../../src/sandbox/discord/commands.ts";
import type { Message } from "../../src/sandbox/discord/message.ts";
import type { Modal } from "../../src/sandbox/discord/modal.ts";
import { chanceFrom } from "./chance.ts";
import { episodesWith, gather, houseRules } from "./episodes.ts";
import type { Downloads } from "./files.ts";
import type { Group } from "./groups.ts";
import { commandMove, keyOf, type Move, type Moves, movesWith } from "./moves.ts";
import { typistWith } from "./typing.ts";

/** How often each command or control is used, against 1 for any other. Play goes deep, and is seldom cut short. */
const WEIGHTS = {
  "/winterturn": 10,
  "/village board": 5,
  "/inbox": 5,
  "/undo": 3,
  "/bond add": 2,
  "/bond edit": 3,
  "/asset edit": 2,
  "/steading threat": 2,
  "/village end": 0.3,
  "/village download": 0.2,
  "/village forget": 0.2,
  "/village forecast": 0.3,
  "/character import": 0.4,
  "/campaign gm": 0.3,
  "/campaign new": 0.1,
  "/campaign export": 0.3,
  "/campaign restore": 0.3,
  "/campaign table": 0.6,
  "/campaign delete": 0.2,
  press: 4,
  pick: 4,
  type: 4,
  "v-resolve": 3,
  "v-resolve-anyway": 3,
  "v-vote": 0.4,
  "v-order": 0.4,
  "v-skills": 0.4,
  "fix-names": 0.2,
  "log-page": 0.2,
  sheet: 0.3,
  prefer: 0.2,
  help: 0.2,
  rules: 0.2,
  veils: 0.3,
  "v-forecast": 0.05,
  "delete-ask": 0.3,
  "privacy-erase": 0.3,
};

const REMEMBERED = 300;
const RECENT = 12;

export interface Habits {
  readonly seed: number;
  /** By a move's name, or for `episode`, in place of the usual. Zero means never. */
  readonly weights?: Readonly<Record<string, number>>;
}

/** A message that has something to press, with those controls and their keys. */
function pressable(message: Message) {
  const live = [...message.buttons, ...message.selects].filter(({ disabled, custom_id }) => custom_id && !disabled);
  return live.length > 0 ? { message, controls: live, keys: live.map(keyOf) } : undefined;
}

type Pressable = ReturnType<typeof pressable>;

/**
 * Plays as everyone in `groups`, knowing only what Discord shows them, so the bot may be in any process.
 *
 * ```ts
 * const player = randomPlayer(addGroups(discord), { seed: 1 });
 * for (let answer; ; ) answer = await player.next(answer).value.send();
 * ```
 */
export function* randomPlayer(groups: readonly Group[], { seed, weights }: Habits): Moves<never> {
  const chance = chanceFrom(seed);
  const downloads: Downloads = { gz: [], csv: [], yaml: [] };
  const typist = typistWith(chance);
  const moves = movesWith(chance, typist, downloads);
  const episode = episodesWith(chance, typist);
  const weightOf = (name: string): number => weights?.[name] ?? WEIGHTS[name] ?? 1;
  const used = new Map<string, number>();
  const forGms = new Set<string>();
  const memories = new Map(groups.map((group) => [group, { messages: [] as Pressable[], forms: [] as Modal[] }]));
  const unseen = new Map(groups.flatMap(({ channels }) => channels).map((channel) => [channel, channel.watch()]));

  const everyone = ({ gm, players }: Group) => [gm, ...players];
  const among = (group: Group, user?: { id: string }) => everyone(group).find(({ id }) => id === user?.id);

  /** A control that has seldom been used is the likelier, so that the rare ones are reached. */
  const appealsOf = ({ controls, keys }: Pressable): number[] =>
    keys.map((key, place) => {
      const uses = 1 + (used.get(key) ?? 0);
      return (
        weightOf(key) * (controls[place].style === ButtonStyle.Primary ? 2 : 1) * (1 + 30 / (uses * Math.sqrt(uses)))
      );
    });

  function keep<T>(list: T[], item: T, most = REMEMBERED): void {
    list.push(item);
    // What is forgotten is random, so some controls live to be very stale.
    if (list.length > most) list.splice(chance.between(0, Math.floor(most / 2)), 1);
  }

  function look(group: Group): Pressable[] {
    const { messages } = memories.get(group);
    for (const message of group.channels.flatMap((channel) => unseen.get(channel)())) {
      const found = pressable(message);
      if (found) keep(messages, found);
      for (const { name, bytes } of message.files)
        keep(downloads[name.split(".").at(-1)] ?? [], { name, data: bytes }, 6);
    }
    return messages;
  }

  /** Makes a move, then does as its answer asks: fills in the form, or takes the way on that a refusal names. */
  function* make(group: Group, move: Move): Moves {
    used.set(move.name, (used.get(move.name) ?? 0) + 1);
    const answer: Answer = yield { ...move, doubled: chance.odds(0.04) };
    if (answer.modal) {
      keep(memories.get(group).forms, answer.modal, 20);
      if (chance.odds(0.9)) yield* make(group, moves.form(move.actor, answer.modal));
    }
    const refusal = answer.private ? answer.message.content : "";
    if (refusal.startsWith("Only the GM")) {
      if (move.kind === "command") forGms.add(move.name);
      if (move.actor.id === group.gm.id) yield commandMove(move.actor, "campaign gm", { user: group.gm });
      return;
    }
    const ways = move.actor.commands.filter(({ name }) => refusal.includes(`/${name}`) && weightOf(`/${name}`) > 0.5);
    if (ways.length > 0 && chance.odds(0.5)) yield* type(group, chance.oneOf(ways), move.actor);
  }

  function* type(group: Group, command: Command, user: Actor): Moves {
    const actor = forGms.has(`/${command.name}`) && chance.odds(0.95) ? group.gm : user;
    yield* make(group, yield* moves.command(actor.in(chance.oneOf(group.channels)), command));
  }

  function* use(group: Group, chosen: Pressable | undefined): Moves {
    if (!chosen) return;
    const { message, controls } = chosen;
    const appeals = appealsOf(chosen);
    const control = chance.weighted(controls, (_, place) => appeals[place]);
    if (!control || !chance.odds(appeals[controls.indexOf(control)])) return;
    const footer = message.embeds[0]?.footer?.text;
    const awaited = group.players.find(({ name }) => footer?.includes(name));
    const likely = chance.oneOf([awaited ?? among(group, message.post.cause?.user), awaited, group.gm]);
    const anyone = chance.oneOf(everyone(group));
    const actor = among(group, message.post.onlyFor) ?? ((chance.odds(0.85) && likely) || anyone);
    yield* make(group, moves.control(actor, message, control));
  }

  /** Whoever is shown a control that has hardly been used tries it, since it may be long in coming again. */
  function* explore(group: Group, user: Actor, { message }: Answer): Moves {
    const { controls = [] } = (message && pressable(message)) ?? {};
    for (const control of chance.someOf(controls, controls.length)) {
      if ((used.get(keyOf(control)) ?? 0) < 3) yield* make(group, moves.control(user, message, control));
    }
  }

  /** Breaks off at the first move that is never to be made. */
  function* playEpisode(group: Group): Moves {
    const steps = episode(group);
    for (let step = steps.next(); !step.done && weightOf(step.value.name) > 0;) {
      const answer = yield step.value;
      yield* explore(group, step.value.actor, answer);
      step = steps.next(answer);
    }
  }

  function* act(group: Group): Moves {
    const messages = look(group);
    const { forms } = memories.get(group);
    const lot = chance.between(1, 100);
    if (lot <= 64) {
      const fresh = messages.slice(-RECENT).filter(({ message }) => message.latest() === message);
      const pull = (each: Pressable, place: number) => 1.6 ** place * Math.max(...appealsOf(each));
      yield* use(group, chance.weighted(fresh, pull));
    } else if (lot <= 70) yield* use(group, chance.oneOf(messages));
    else if (lot <= 71 && forms.length > 0) {
      const form = chance.oneOf(forms);
      yield* make(group, moves.form(among(group, form.opening.user), form));
    } else {
      const command = chance.weighted(group.gm.commands, ({ name }) => weightOf(`/${name}`));
      yield* type(group, command, chance.oneOf(everyone(group)));
    }
  }

  for (const group of groups) if (!group.underWay) yield* gather(group, chance);
  for (;;) {
    const group = chance.oneOf(groups);
    if (chance.odds(0.15 * weightOf("/campaign settings"))) yield houseRules(group.gm.in(group.channels[0]), chance);
    if (chance.odds(0.08 * weightOf("episode"))) yield* playEpisode(group);
    for (let left = chance.between(1, 30); left > 0; left--) yield* act(group);
  }
}
