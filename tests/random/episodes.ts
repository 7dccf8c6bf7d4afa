import { ButtonStyle } from "discord-api-types/v10";
import { SEASONS } from "../../src/domain/rows/steading.ts";
import { D20_TABLES } from "../../src/domain/rows/winter-turn.ts";
import type { Actor } from "../../src/sandbox/discord/actor.ts";
import type { Message } from "../../src/sandbox/discord/message.ts";
import { challengeFile } from "./challenge-file.ts";
import type { Chance } from "./chance.ts";
import { extremesWith } from "./extremes.ts";
import type { Group } from "./groups.ts";
import { houseTableFile } from "./house-table-file.ts";
import { buttonMove, commandMove, keyOf, labelled, type Move, type Moves, offers, suggestionMove } from "./moves.ts";
import type { Typist } from "./typing.ts";

/** Enough to win with a question and real dice in every week. */
const MOST_VILLAGE_PRESSES = 60;

/** The planner is mostly off, since its forecasts would take up most of a run. */
export const houseRules = (gm: Actor, chance: Chance): Move =>
  commandMove(gm, "campaign settings", { "real-dice": true, planner: chance.odds(0.1) });

/** What a group does at its first session. Ana makes no character, and one player rolls their own dice. */
export function* gather({ gm, players, channels: [channel], home }: Group, chance: Chance): Moves {
  if (home) yield commandMove(gm, "campaign new", { name: home.name, channel: home });
  yield houseRules(gm.in(channel), chance);
  for (const [place, player] of players.slice(1).entries()) {
    const actor = player.in(channel);
    yield commandMove(actor, "character add", { name: `Hero ${place}`, level: 1 + 5 * place, gold: 2000 * place });
    yield commandMove(actor, "village skills", { survival: 6 + place, heal: 8, carpenter: 9 - place });
  }
  const actor = players[1].in(channel);
  const preferences = yield commandMove(actor, "preferences");
  yield buttonMove(actor, preferences.message, /own dice/);
}

/** The runs of play that chance alone would hardly ever string together. Random play takes over after each. */
export function episodesWith(chance: Chance, typist: Typist) {
  const longName = () => typist.text(80, { full: true });

  function* winTheVillage(gm: Actor, player: Actor): Moves {
    yield commandMove(gm, "village end");
    let { message } = yield commandMove(gm, "village start", { morale: true, bonus: 99 });
    for (const job of ["food", "warmth", "health", "structure", "morale"]) {
      const character = longName();
      yield commandMove(gm, "character add", { name: character, level: 3, gold: 0, player });
      yield commandMove(gm, "village add", { character });
      ({ message } = yield commandMove(gm, "village order", { character, job }));
    }
    const onward = /^Resolve|roll the rest/;
    for (let left = MOST_VILLAGE_PRESSES; left > 0 && offers(message, onward); left--) {
      ({ message } = yield buttonMove(gm, message, onward));
      if (!offers(message, onward) && !message.private) ({ message } = yield commandMove(gm, "village board"));
    }
    yield commandMove(player, "inbox");
  }

  function* consultThePlanner(gm: Actor, player: Actor): Moves {
    yield commandMove(gm, "campaign settings", { planner: true });
    yield commandMove(gm, "village start");
    yield commandMove(player, "village forecast");
    yield commandMove(gm, "village start", { bonus: 0 });
    yield houseRules(gm, chance);
  }

  /** Takes the usual way on, or else any, for as long as a question is open. */
  function* playOut(gm: Actor, first: Message | undefined): Moves<Message | undefined> {
    let message = first;
    for (let left = 25; left > 0; left--) {
      const open = message?.buttons.filter((each) => keyOf(each) === "press" && !each.disabled) ?? [];
      if (open.length === 0) break;
      ({ message } = yield buttonMove(gm, message, labelled(chance.oneOf(open))));
    }
    return message;
  }

  function* upload(gm: Actor, command: string, given): Moves {
    const { message } = yield commandMove(gm, command, given);
    const confirm = message.buttons.find(({ style }) => style === ButtonStyle.Primary);
    if (confirm) yield buttonMove(gm, message, labelled(confirm));
  }

  function* editTheTables(gm: Actor): Moves {
    const table = chance.oneOf(D20_TABLES);
    yield* upload(gm, "campaign table", { table, file: houseTableFile(chance, typist) });
    yield commandMove(gm, "campaign table", { table });
    yield commandMove(gm, "campaign table", { table: "research" });
    yield commandMove(gm, "campaign table", { table, file: houseTableFile(chance, typist) });
  }

  /** Someone who has erased themselves comes back as a newcomer, to find characters that nobody plays. */
  function* claimACharacter(gm: Actor, player: Actor): Moves {
    const asked = yield buttonMove(player, (yield commandMove(player, "privacy")).message, /^Erase my identity/);
    if (offers(asked.message, /for good/)) yield buttonMove(player, asked.message, /for good/);
    const data = `Name,Level\n${typist.text(20).replace(/\W/g, "")} the Lost,3`;
    yield* upload(gm, "character import", { file: { name: "party.csv", data } });
    yield commandMove(player, "winterturn");
  }

  function* deleteAndRestore(gm: Actor): Moves {
    const [file] = (yield commandMove(gm, "campaign export")).message.files;
    const { message } = yield commandMove(gm, "campaign delete");
    if (!file || !offers(message, /^Delete it/)) return;
    const { modal } = yield buttonMove(gm, message, /^Delete it/);
    if (!modal) return;
    const given = { word: "delete" };
    yield { kind: "form", name: keyOf(modal.body), actor: gm, given, send: () => gm.submit(modal, given) };
    yield* upload(gm, "campaign restore", { file: { name: file.name, data: file.bytes } });
  }

  function* winterOnHouseTables(gm: Actor, player: Actor): Moves {
    for (const table of chance.someOf(D20_TABLES, 2)) {
      yield* upload(gm, "campaign table", { table, file: houseTableFile(chance, typist) });
    }
    yield commandMove(gm, "winter begin");
    yield commandMove(gm, "character edit", { character: "Hero 1", exhaustion: 2 });
    for (const character of ["Hero 0", "Hero 1", "Hero 2"]) {
      yield* playOut(gm, (yield commandMove(gm, "winterturn", { character })).message);
    }
    yield commandMove(chance.oneOf([gm, player]), "inbox");
  }

  function* playAYear(gm: Actor, player: Actor): Moves {
    if (chance.odds(0.3)) yield commandMove(gm, "steading improvement", { name: "Well-Trained Militia" });
    yield commandMove(gm, "steading edit", { surplus: chance.between(0, 12) });
    for (const season of SEASONS) {
      const move = chance.oneOf(["pull-together", "muster", "deploy", "weather", "project", "view"]);
      yield* playOut(gm, (yield commandMove(gm, `season ${season}`)).message);
      yield* playOut(gm, (yield commandMove(player, `steading ${move}`)).message);
    }
    yield commandMove(gm, "inbox");
  }

  /** With six jobs, the board changes its controls once everyone has one. */
  function* orderEveryone(gm: Actor): Moves {
    yield commandMove(gm, "village end");
    yield commandMove(gm, "village start", { bonus: 0, file: challengeFile(chance, typist, 6) });
    const [{ choices: jobs }, { choices: party }] = [
      yield suggestionMove(gm, "village order", "job"),
      yield suggestionMove(gm, "village order", "character"),
    ];
    for (const { value: character } of jobs.length > 0 ? party : []) {
      yield commandMove(gm, "village order", { character, job: jobs[0].value });
    }
    yield commandMove(gm, "village end");
    const [kept] = (yield suggestionMove(gm, "village forget", "challenge")).choices;
    if (kept) yield commandMove(gm, "village forget", { challenge: kept.value });
  }

  function* keepTime(gm: Actor): Moves {
    yield commandMove(gm, "campaign overview", { live: true });
    yield commandMove(gm, "steading view", { live: true });
    yield commandMove(gm, "village start", { bonus: 0, file: challengeFile(chance, typist) });
    for (const game of ["winter", "season", "village"]) {
      yield commandMove(gm, `${game} deadline`, { hours: chance.between(1, 6) });
    }
    yield commandMove(gm, "winter begin");
    yield commandMove(gm, "village download", { challenge: "Winter Village" });
  }

  return ({ gm, players, channels }: Group): Moves => {
    const channel = chance.oneOf(channels);
    const episode = chance.oneOf([
      winTheVillage,
      consultThePlanner,
      winterOnHouseTables,
      playAYear,
      orderEveryone,
      keepTime,
      editTheTables,
      claimACharacter,
      deleteAndRestore,
      ...extremesWith(chance, typist),
    ]);
    return episode(gm.in(channel), chance.oneOf(players).in(channel));
  };
}
