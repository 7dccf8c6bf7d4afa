import type { Dice } from "../../src/domain/engine/dice.ts";
import type { Draft } from "../../src/domain/engine/draft.ts";
import { answer, look } from "../../src/domain/engine/procedure.ts";
import { DEBILITIES, SEASONS, SIZES } from "../../src/domain/rows/steading.ts";
import { build, loseImprovement } from "../../src/domain/steading/building.ts";
import { allChecklists } from "../../src/domain/steading/checklists.ts";
import { harvest, settle, winterDebt } from "../../src/domain/steading/dues.ts";
import { editSteading } from "../../src/domain/steading/editing.ts";
import { befriend, hasBefriended } from "../../src/domain/steading/friendships.ts";
import { IMPROVEMENTS, sizeOf } from "../../src/domain/steading/improvements.ts";
import { MOVES } from "../../src/domain/steading/moves/index.ts";
import { detailsOf, givenFor, MOVE_PROCEDURE, makeMove, whyNot } from "../../src/domain/steading/moves/making.ts";
import { dropPlan, makePlan } from "../../src/domain/steading/plans.ts";
import { finish, mark, marksOn, tickLooseEnd } from "../../src/domain/steading/projects.ts";
import { clearDebility, markDebility, steadingSheet, suffers } from "../../src/domain/steading/steading.ts";
import { stillPlaying, turnSeason } from "../../src/domain/steading/turning.ts";
import { unfinishedSeason } from "../../src/domain/steading/under-way.ts";

/** A table that plays Seasons Change legally and at random. Each call is one action on the draft that it is given. */
export function steadingPlayer(whim: Dice, memberIds: readonly string[]) {
  const pick = <T>(items: readonly T[]): T => items[whim(items.length) - 1];
  const someName = () => `${pick(["Ash", "Bryn", "Cadoc", "Dilys"])} ${whim(12)}`;
  const stat = () => whim(5) - 2;

  function choose(draft: Draft, procedure = unfinishedSeason(draft)) {
    const { question } = look(draft, procedure);
    const answers = question.options.filter(({ barred }) => !barred).map(({ id }) => ({ option: id }));
    const dice = procedure.tape.rolls[question.key];
    const typed = question.entry && !dice ? [{ typed: someName() }] : [];
    answer(draft, procedure, question, { ...pick([...answers, ...typed]), by: pick(memberIds) });
  }

  function turn(draft: Draft, season = SEASONS[(SEASONS.indexOf(steadingSheet(draft).season) + 1) % SEASONS.length]) {
    if (stillPlaying(draft, season)) return;
    const edge = pick([null, null, "advantage", "disadvantage"] as const);
    turnSeason(draft, { season, edge, modifier: pick([0, 0, 1, -2]), rollerId: pick([null, ...memberIds]) });
  }

  /** The next thing that a table would do: answer, reap, pay, befriend or turn the season. */
  function play(draft: Draft) {
    const { harvestOf, owed, mildWinterId } = steadingSheet(draft);
    const memberId = pick(memberIds);
    if (unfinishedSeason(draft)) choose(draft);
    else if (harvestOf && whim(2) === 1) settle(draft, harvest({ reaperId: memberId }));
    else if (owed && whim(2) === 1) settle(draft, winterDebt());
    else if (mildWinterId && !hasBefriended(draft, mildWinterId, memberId)) {
      befriend(draft, mildWinterId, memberId, someName());
    } else turn(draft);
  }

  const meddlings = [
    (draft) => editSteading(draft, { surplus: whim(10) - 1 }),
    (draft) => editSteading(draft, { fortunes: stat(), population: stat() }),
    (draft) => sizeOf(draft) !== "town" && editSteading(draft, { size: pick(SIZES) }),
    (draft) => editSteading(draft, { season: pick(SEASONS) }),
    (draft) => build(draft, pick(Object.values(IMPROVEMENTS)).title),
    (draft) => build(draft, `Folly ${whim(3)}`, { surplus: whim(5) - 3, season: pick([null, ...SEASONS]) }),
    (draft) => draft.all("improvements").length > 0 && loseImprovement(draft, pick(draft.all("improvements"))),
    (draft, debility = pick(DEBILITIES)) => (suffers(draft, debility) ? clearDebility : markDebility)(draft, debility),
    (draft) => turn(draft),
    (draft) => turn(draft, pick(SEASONS)),
  ];

  /** Something that the GM may do at any moment, even in mid-choice. */
  const meddle = (draft: Draft) => void pick(meddlings)(draft);

  function someAnswer(draft: Draft, detail) {
    if (detail.kind === "flag") return pick([undefined, true, false]);
    if (detail.kind === "number") return detail.required || whim(4) === 1 ? whim(3) - 1 : undefined;
    return pick([{}, ...detail.among(draft)]).id;
  }

  function move(draft: Draft) {
    const mover = { memberId: pick(memberIds), isGm: whim(2) === 1 };
    const legal = MOVES.flatMap((each) => {
      const answers = Object.fromEntries(detailsOf(each).map(([name, detail]) => [name, someAnswer(draft, detail)]));
      return whyNot(draft, each, givenFor(draft, each, answers), mover) ? [] : [[each, answers] as const];
    });
    makeMove(draft, ...pick(legal), mover);
  }

  function work(draft: Draft) {
    const list = pick(allChecklists(draft));
    const marks = marksOn(draft, list);
    const boxed = draft.all("looseEnds").filter(({ box }) => box);
    if (boxed.length > 0) tickLooseEnd(draft, pick(boxed));
    else if (!list.stands && whim(3) === 1) finish(draft, list);
    else if (!list.book && whim(4) === 1) dropPlan(draft, draft.need("projects", list.id));
    else if (marks.length > 0) mark(draft, list, [pick(marks)]);
    else makePlan(draft, `Plan ${whim(2)}`, pick(["Dig; Pull Together", "Dig; Pull Together, 2 Surplus; Rest"]));
  }

  const openMoves = (draft: Draft) => draft.all("procedures", { ...MOVE_PROCEDURE, open: true });

  /** Answers one of the moves that are open. */
  const answerMove = (draft: Draft) => choose(draft, pick(openMoves(draft)));

  /** Something that the table does between seasons, or in the middle of one: a move, or work on a project. */
  function venture(draft: Draft) {
    if (openMoves(draft).length >= whim(2)) answerMove(draft);
    else pick([move, move, work])(draft);
  }

  return { play, meddle, venture, openMoves, answerMove };
}
