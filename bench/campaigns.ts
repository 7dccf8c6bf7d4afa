import type { Context } from "../src/commands/framework/context.ts";
import { NO_INPUT } from "../src/commands/framework/request.ts";
import { transact } from "../src/commands/framework/transact.ts";
import { GAMES } from "../src/commands/games.ts";
import { newId } from "../src/db/ids.ts";
import type { Store } from "../src/db/store.ts";
import { activeCharacters, addCharacter, changeGold } from "../src/domain/campaign/characters.ts";
import { seededDice } from "../src/domain/engine/dice.ts";
import type { Draft } from "../src/domain/engine/draft.ts";
import { LIMITS } from "../src/domain/limits.ts";
import type { Game } from "../src/domain/rows/campaign.ts";
import { steadingSheet } from "../src/domain/steading/steading.ts";
import { latestChallenge, votingWeek } from "../src/domain/village/challenge.ts";
import { metricsInPlay } from "../src/domain/village/metrics.ts";
import { resolveWeek, startChallenge } from "../src/domain/village/play.ts";
import { setSkills } from "../src/domain/village/villagers.ts";
import { castVote } from "../src/domain/village/votes.ts";
import { addAsset } from "../src/domain/winter-turn/assets.ts";
import { makeBond } from "../src/domain/winter-turn/bonds.ts";
import { leaveToGm, obligationsOf } from "../src/domain/winter-turn/obligations.ts";
import { addPerson, peopleOf } from "../src/domain/winter-turn/people.ts";
import { resolveObligation } from "../src/domain/winter-turn/settling.ts";
import { endWinter } from "../src/domain/winter-turn/spring.ts";
import { startTurn } from "../src/domain/winter-turn/turn.ts";
import { beginWinter } from "../src/domain/winter-turn/winters.ts";
import { bookChallenge } from "../src/files/village/shipped.ts";
import { oneOf, pressAtRandom } from "../tests/support/random-player.ts";
import { steadingPlayer } from "../tests/support/steading-player.ts";
import { fillCharacter, fillSteading } from "./limits.ts";

export interface Size {
  readonly characters: number;
  /** How many each character has at least, by the end. */
  readonly people: number;
  readonly years: number;
  /** Bookkeeping makes up whatever the three games leave of this. */
  readonly entries: number;
  /** Whether every list is then filled to its limit. */
  readonly filled?: boolean;
}

export const SMALL: Size = { characters: 4, people: 3, years: 1, entries: 0 };
export const LARGE: Size = { characters: 12, people: 40, years: 30, entries: 100_000 };
export const TENTH: Size = { ...LARGE, people: 4, years: 3, entries: 10_000 };
export const AT_LIMITS: Size = { ...SMALL, characters: LIMITS.charactersPerCampaign, filled: true };

const NAMES = ["Edda", "Bram", "Maren", "Tor", "Ysolde", "Cadoc", "Dilys", "Frédéric", "Gethin", "Hild", "Ivo", "Juna"];

/** The GM has place 0. A user's id follows from their server's, so a copy of a campaign has people of its own. */
export const userAt = (guildId: string, place: number) => ({
  id: `${guildId}${100 + place}`,
  name: place === 0 ? "Gwen" : `Player ${String(place).padStart(3, "0")}`,
  isBot: false,
});

/** Plays all three games, year by year and one journalled action at a time. It stops with each of them under way. */
export function playCampaign(store: Store, guildId: string, size: Size, seed: number): string {
  const dice = seededDice(seed);
  const runtime = { games: GAMES, store, dice, newId, now: Date.now };
  const entries = store.db.$client.prepare("SELECT count(*) FROM journal WHERE campaign_id = ?").pluck();
  // Two entries that cancel out can be repeated as they stand, which is far quicker than playing them again.
  const columns = store.db.$client.pragma("table_info(journal)").flatMap(({ name, pk }) => (pk ? [] : `"${name}"`));
  const repeatLastTwo = store.db.$client.prepare(`
    INSERT INTO journal (${columns}) SELECT ${columns} FROM journal
    WHERE number >= (SELECT max(number) - 1 FROM journal) ORDER BY number`);

  function act<T>(game: Game, place: number, work: (draft: Draft, ctx: Context) => T): T {
    const caller = { ...userAt(guildId, place), roles: [], managesServer: place === 0 };
    const request = { guildId, channelIds: [], caller, from: null, input: NO_INPUT, attachmentLimit: 0 };
    return transact(runtime, request, game, (ctx) => work(ctx.draft, ctx));
  }

  const heroes = Array.from({ length: size.characters }, (_, index) => NAMES[index] ?? `Hero ${index}`).map(
    (name, index) =>
      act("campaign", index + 1, (draft, { member }) => {
        const hero = addCharacter(draft, { name, playerId: member.id, level: 2 + dice(8), gold: 2000 });
        const skills = ["Survival", "Profession (farmer)", "Profession (lumberjack)", "Heal", "Profession (carpenter)"];
        setSkills(draft, hero, Object.fromEntries(skills.map((skill) => [skill, dice(9)])), { byGm: false });
        addAsset(draft, hero, `${name}'s mill`, "modest");
        return { ...hero, place: index + 1 };
      }),
  );
  const campaignId = store.campaigns.playedIn(guildId, []).id;
  const steading = steadingPlayer(
    dice,
    heroes.map(({ playerId }) => playerId),
  );

  const actFor = (game: Game, { id, place }, work) =>
    act(game, place, (draft, ctx) => {
      ctx.file({ characterId: id });
      return work(draft, draft.need("characters", id));
    });

  function meetPeople(wanted: number): void {
    for (const hero of heroes) {
      for (let known = actFor("winter-turn", hero, peopleOf).length; known < wanted; known++) {
        actFor("winter-turn", hero, (draft) => {
          const person = addPerson(draft, hero, `${oneOf(dice, NAMES)} of ${hero.name}'s ${known + 1}`);
          makeBond(draft, person, oneOf(dice, ["confidant", "parental"]));
        });
      }
    }
  }

  function keepBooks(wanted: number): void {
    for (const hero of heroes) {
      for (const { id } of actFor("winter-turn", hero, obligationsOf).slice(0, -2)) {
        act("winter-turn", 0, (draft) => {
          const obligation = draft.need("obligations", id);
          if (obligation.open) resolveObligation(draft, obligation);
        });
      }
    }
    const times = Math.ceil((wanted - (entries.get(campaignId) as number)) / heroes.length / 2);
    for (const hero of times > 0 ? heroes : []) {
      const gold = dice(20);
      for (const by of [gold, -gold]) actFor("campaign", hero, (draft, character) => changeGold(draft, character, by));
      for (let left = times - 1; left > 0; left--) repeatLastTwo.run();
    }
  }

  function playSeasons(year: number): void {
    while (act("steading", 0, (draft) => steadingSheet(draft).year) <= year) act("steading", 0, steading.play);
  }

  function playWinter(isLast: boolean): void {
    const winter = act("winter-turn", 0, beginWinter);
    for (const hero of isLast ? heroes.slice(1) : heroes) {
      const { id } = actFor("winter-turn", hero, (draft, character) => startTurn(draft, winter, character));
      const press = () => actFor("winter-turn", hero, (draft) => pressAtRandom(dice, draft, id));
      for (let left = isLast ? dice(4) : Number.POSITIVE_INFINITY; left > 0 && press();) left--;
    }
    if (!isLast) act("winter-turn", 0, (draft) => endWinter(draft, draft.need("winters", winter.id)));
  }

  function playVillage(isLast: boolean): void {
    const challenge = act("village", 0, (draft) =>
      startChallenge(draft, bookChallenge(), {
        bonus: 2 * Math.min(activeCharacters(draft).length, LIMITS.villageParty),
      }),
    );
    const weekNow = (draft) => votingWeek(draft, latestChallenge(draft));
    for (let week = act("village", 0, weekNow); week && !isLast; week = act("village", 0, weekNow)) {
      for (const hero of heroes) {
        const vote = { weekId: week.id, characterId: hero.id, memberId: hero.playerId };
        actFor("village", hero, (draft) =>
          castVote(draft, { ...vote, metric: oneOf(dice, metricsInPlay(challenge)).id }),
        );
      }
      act("village", 0, (draft) => resolveWeek(draft, latestChallenge(draft), weekNow(draft)));
    }
  }

  for (let year = 1; year <= size.years; year++) {
    store.transaction(() => {
      meetPeople(Math.ceil((size.people * year) / size.years));
      playSeasons(year);
      playWinter(year === size.years);
      playVillage(year === size.years);
      keepBooks((size.entries * year) / size.years);
    });
  }
  // Play hardly ever leaves a matter too long for the inbox to show whole.
  actFor("winter-turn", heroes[0], (draft, hero) => leaveToGm(draft, hero, "The feud goes on. ".repeat(30).trim()));
  if (size.filled) {
    // No action adds so much at once, so these are sealed, as restored history is.
    const fill = (work: (draft: Draft) => void) =>
      act("campaign", 0, (draft, ctx) => {
        work(draft);
        ctx.save("sealed");
      });
    for (const { id } of heroes) fill((draft) => fillCharacter(draft, draft.need("characters", id)));
    fill(fillSteading);
  }
  return campaignId;
}
