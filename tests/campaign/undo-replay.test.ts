import { ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { commandRoute, controlRoute } from "../../src/bot/routes.ts";
import { actionsOf } from "../../src/commands/framework/command.ts";
import { NO_INPUT } from "../../src/commands/framework/request.ts";
import { transact } from "../../src/commands/framework/transact.ts";
import { GAMES } from "../../src/commands/games.ts";
import { COMMANDS } from "../../src/commands/index.ts";
import { procedureHandlers } from "../../src/commands/procedures.ts";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { Refusal } from "../../src/domain/refusal.ts";
import { KINDS } from "../../src/domain/rows/index.ts";
import { splitControlId } from "../../src/views/control.ts";
import { confirmUndo } from "../../src/views/undo.ts";
import { emptyStore } from "../support/database.ts";
import { oneOf, pressAtRandom } from "../support/random-player.ts";
import { runs } from "../support/runs.ts";

const USERS = ["Gwen", "Ana", "Ben"].map((name) => ({ id: name, name, isBot: false, roles: [], managesServer: true }));
const NAMES = ["Edda", "Bram", "Mill", "Stone Wall", "Wolves", "Mara"];
const PLAYED = COMMANDS.filter(({ game, name }) => game !== "campaign" || name === "character")
  .flatMap(actionsOf)
  .concat(COMMANDS.flatMap(actionsOf).filter(([path]) => path === "campaign settings"));

/** A campaign in which an action's number decides its dice and its ids, whatever was played before it. */
function replayable(seed: number) {
  const store = emptyStore();
  function play({ number, caller = USERS[0], input = {}, route }) {
    let ids = 0;
    const newId = () => [number, ids++].map((part) => `${part}`.padStart(6, "0")).join("x");
    const runtime = { store, games: GAMES, dice: seededDice(seed * 10_000 + number), newId, now: () => 0 };
    const given = { ...NO_INPUT, users: new Map(USERS.map((user) => [user.id, user])), ...input };
    const request = { guildId: "1", channelIds: ["1"], caller, from: null, input: given, attachmentLimit: 0 };
    return transact(runtime, request, route.game, route.handle);
  }
  const read = (handle) => play({ number: 0, route: { game: "campaign", handle } });
  read((ctx) => USERS.map((user) => store.members.save(ctx.memberFor(user))));
  const campaignId = read((ctx) => ctx.campaign.id);
  const source = store.rows.of(campaignId);
  const rowsOf = (kind) => source.all(kind).map(({ token: _, ...row }) => [row.id, row]);
  return {
    play,
    read,
    source,
    standing: () => store.undo.standing(campaignId, 200),
    state: () => Object.fromEntries(KINDS.map((kind) => [kind, Object.fromEntries(rowsOf(kind))])),
  };
}

function valueFor(whim, campaign, { definition, suggest }) {
  const offered = suggest ? campaign.read((ctx) => suggest(ctx, "")) : (definition.choices ?? []);
  if (offered.length > 0 && (definition.choices || whim(5) > 1)) return oneOf(whim, offered).value;
  if (definition.type === Type.Boolean) return whim(2) === 1;
  if (definition.type === Type.User) return oneOf(whim, USERS).id;
  if (definition.type !== Type.Integer) return oneOf(whim, NAMES);
  const wanted = definition.max_value > 10_000 ? 100 * whim(12) : whim(7) - 2;
  return Math.min(definition.max_value, Math.max(definition.min_value, wanted));
}

/** Any command, any answer to an open question, or a press on a button that was lately shown. */
function randomAction(whim, campaign, buttons) {
  const open = campaign.source.all("procedures", { open: true });
  const sort = whim(10);
  if (sort <= 3 && open.length > 0) {
    const [{ id, game }, seed] = [oneOf(whim, open), whim(1000)];
    return { name: "an answer", route: { game, handle: ({ draft }) => pressAtRandom(seededDice(seed), draft, id) } };
  }
  const caller = oneOf(whim, USERS);
  if (sort <= 5 && buttons.length > 0) {
    const id = oneOf(whim, buttons.slice(-12));
    return { name: id, caller, route: controlRoute(id) };
  }
  const [path, { options }] = oneOf(whim, PLAYED);
  // A character is always named: who is meant when none is may rightly differ once another is undone.
  const filled = Object.entries(options).filter(
    ([name, { definition }]) => definition.required || name === "character" || whim(4) === 1,
  );
  const values = Object.fromEntries(filled.map(([name, option]) => [name, valueFor(whim, campaign, option)]));
  return { name: `/${path} ${JSON.stringify(values)}`, caller, input: { values }, route: commandRoute(path) };
}

function unlessRefused(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

const buttonsOn = (reply) =>
  (reply?.message?.rows ?? [])
    .flatMap((row) => (Array.isArray(row) ? row : []))
    .filter(({ id, disabled }) => !disabled && !procedureHandlers.some(({ key }) => key === splitControlId(id).key))
    .map(({ id }) => id);

const SEEDS = runs({ short: 1, long: 100 });

test.each(SEEDS)("after any undo, the campaign is what the other actions would have made (seed %i)", (seed) => {
  const [whim, campaign] = [seededDice(seed), replayable(seed)];
  let kept = [];
  const buttons = [];
  let outOfOrder = 0;
  for (let number = 1; number <= 400; number++) {
    const action = { ...randomAction(whim, campaign, buttons), number };
    const [latest] = campaign.standing();
    buttons.push(...buttonsOn(unlessRefused(() => campaign.play(action))));
    const entries = campaign.standing().filter((entry) => entry.number > (latest?.number ?? 0));
    if (entries.length > 0) kept.push({ ...action, entries });

    const earlier = number % 10 === 0 && oneOf(whim, [undefined, ...kept.slice(-12, -1)]);
    if (!earlier || earlier.entries.length > 1) continue;
    const route = controlRoute(confirmUndo(earlier.entries[0].number));
    if (!unlessRefused(() => campaign.play({ number: 5000 + number, route }))) continue;
    outOfOrder++;
    const story = `Undid ${earlier.name}, under:\n${kept
      .slice(kept.indexOf(earlier) + 1)
      .map(({ name }) => name)
      .join("\n")}`;
    kept = kept.filter((each) => each !== earlier);
    const replayed = replayable(seed);
    for (const each of kept) unlessRefused(() => replayed.play(each));
    expect(campaign.state(), story).toEqual(replayed.state());
  }
  expect(outOfOrder).toBeGreaterThan(5);
});
