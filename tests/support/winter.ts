import { addCharacter } from "../../src/domain/campaign/characters.ts";
import { divert } from "../../src/domain/engine/procedure.ts";
import { BONDS } from "../../src/domain/rows/winter-turn.ts";
import { addAsset, assetsOf } from "../../src/domain/winter-turn/assets.ts";
import { addEffect, effectsOf } from "../../src/domain/winter-turn/effects.ts";
import { obligationsOf, wordingOf } from "../../src/domain/winter-turn/obligations.ts";
import { addPerson, peopleOf } from "../../src/domain/winter-turn/people.ts";
import { endWinter } from "../../src/domain/winter-turn/spring.ts";
import { startTurn } from "../../src/domain/winter-turn/turn.ts";
import { beginWinter, latestWinter } from "../../src/domain/winter-turn/winters.ts";
import { newCampaign } from "./campaign.ts";

/** `marriage confidant:threatened dependent` is a sound spouse and threatened confidant who is also a dependent. */
const columnsOf = (shorthand) =>
  Object.fromEntries(
    (shorthand.match(/\S+/g) ?? []).map((word) => {
      const [column, state = "sound"] = word.split(":");
      return [column, BONDS.includes(column) ? state : true];
    }),
  );

const shorthandOf = (person) =>
  [
    ...BONDS.filter((bond) => person[bond]).map((bond) =>
      person[bond] === "sound" ? bond : `${bond}:${person[bond]}`,
    ),
    ...["dependent", "dead"].filter((flag) => person[flag]),
  ].join(" ");

/** Adds a character with their people (name: shorthand), assets (name: tier, or columns) and effects. */
export function furnish(draft, { people = {}, assets = {}, effects = [], ...sheet }) {
  const character = addCharacter(draft, {
    name: "Edda",
    level: 3,
    gold: 1000,
    playerId: null,
    persuasion: 0,
    ...sheet,
  });
  for (const [name, shorthand] of Object.entries(people)) {
    Object.assign(addPerson(draft, character, name), columnsOf(shorthand));
  }
  for (const [name, asset] of Object.entries(assets)) {
    Object.assign(addAsset(draft, character, name, "modest"), typeof asset === "string" ? { tier: asset } : asset);
  }
  for (const kind of effects) addEffect(draft, character, kind);
  return character;
}

/** Edda, level 3 with 1,000 gp unless `sheet` says otherwise, at the opening of her first winter turn. */
export function winterFor({ settings = {}, preferences = {}, seed, ...sheet } = {}) {
  const campaign = newCampaign({ seed });
  const { act } = campaign;
  const playerId = campaign.member("Ana", preferences);
  const hero = act((draft) => {
    Object.assign(draft.settings, settings);
    beginWinter(draft);
    return furnish(draft, { playerId, ...sheet });
  });
  const open = () => campaign.playing(act((draft) => startTurn(draft, latestWinter(draft), hero)));
  const sheetOf = (character) =>
    act((draft) => ({
      gold: draft.need("characters", character.id).gold,
      people: peopleOf(draft, character).map(shorthandOf),
      assets: assetsOf(draft, character).map(({ name, tier, threatened }) =>
        [name, tier, ...(threatened ? ["threatened"] : [])].join(", "),
      ),
      effects: effectsOf(draft, character).map(({ kind, levels }) => (levels > 1 ? `${kind} ${levels}` : kind)),
      owed: obligationsOf(draft, character).map((each) => `${each.kind}: ${wordingOf(draft, each)}`),
    }));

  const game = {
    ...campaign,
    hero,
    playerId,
    turn: open(),
    sheetOf,
    sheet: () => sheetOf(hero),
    record: () => act((draft) => draft.need("turns", game.turn.id)),
    /** Changes a row by hand, found by its name. */
    edit: (kind, name, columns) => act((draft) => Object.assign(draft.all(kind, { name })[0], columns)),
    /** Picks an option, with the dice that will follow. */
    choose(option, ...faces) {
      campaign.roll(...faces);
      game.turn.choose(option);
      return game;
    },
    /** Skips to one scene of the turn, and plays nothing after it. */
    skipTo(step, ...faces) {
      campaign.roll(...faces);
      act((draft) => divert(draft, draft.need("procedures", game.turn.id), [step]));
      return game;
    },
    /** The sheet once nothing is left to ask and every loaded die has been rolled. */
    outcome() {
      if (game.turn.question) throw new Error(`The turn still asks: ${game.turn.question.prompt}`);
      if (campaign.unrolled.length > 0) throw new Error(`Never rolled: ${campaign.unrolled}`);
      return game.sheet();
    },
    endWinter: () => campaign.playing(act((draft) => endWinter(draft, latestWinter(draft)))),
    nextWinter() {
      game.endWinter();
      act((draft) => beginWinter(draft));
      game.turn = open();
      return game;
    },
  };
  return game;
}

/** A sheet with nothing on it but 1,000 gp, and then `changes`. */
export const blankBut = (changes = {}) => ({ gold: 1000, people: [], assets: [], effects: [], owed: [], ...changes });
