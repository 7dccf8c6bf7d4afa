import { build } from "../../src/domain/steading/building.ts";
import { checklistOf } from "../../src/domain/steading/checklists.ts";
import { harvest, settle, winterDebt } from "../../src/domain/steading/dues.ts";
import { editSteading } from "../../src/domain/steading/editing.ts";
import { MOVES } from "../../src/domain/steading/moves/index.ts";
import { makeMove } from "../../src/domain/steading/moves/making.ts";
import { finish, mark, marksOn } from "../../src/domain/steading/projects.ts";
import { steadingOf, steadingSheet } from "../../src/domain/steading/steading.ts";
import { turnSeason } from "../../src/domain/steading/turning.ts";
import { newCampaign } from "../support/campaign.ts";

/** A steading for rule tests. Ana rolls every season. An improvement is a name, or a name and its design. */
export function stonetop({ built = [], ...columns } = {}) {
  const campaign = newCampaign();
  const { act, roll, playing } = campaign;
  const ana = campaign.member("Ana");
  act((draft) => {
    Object.assign(steadingOf(draft), columns);
    for (const each of built) build(draft, ...[each].flat());
  });
  const withFaces = (faces, work) => {
    roll(...faces);
    return playing(act(work));
  };
  /** The GM marks a project's boxes, one at a time. */
  const byHand =
    (ticking) =>
    (project, ...boxes) => {
      for (const id of boxes) {
        act((draft) => {
          const list = checklistOf(draft, project);
          mark(draft, list, [marksOn(draft, list).find(({ box, ticks }) => box.id === id && ticks === ticking)]);
        });
      }
    };
  return {
    ...campaign,
    ana,
    withFaces,
    sheet: () => act(steadingSheet),
    rows: (kind) => act((draft) => draft.all(kind)),
    edit: (edit) => act((draft) => editSteading(draft, edit)),
    turn: (season, faces = [], call = {}) =>
      withFaces(faces, (draft) => turnSeason(draft, { season, rollerId: ana, edge: null, modifier: 0, ...call })),
    reap: (...faces) => withFaces(faces, (draft) => settle(draft, harvest({ reaperId: ana }))),
    /** Ana makes a move. */
    move: (id, answers = {}, faces = [], { isGm = false } = {}) =>
      withFaces(faces, (draft) =>
        makeMove(
          draft,
          MOVES.find((move) => move.id === id),
          answers,
          { memberId: ana, isGm },
        ),
      ),
    tick: byHand(true),
    untick: byHand(false),
    ticked: (project) => act((draft) => checklistOf(draft, project).ticked),
    finish: (project) => act((draft) => finish(draft, checklistOf(draft, project))),
    names: (kind) =>
      act((draft) =>
        draft
          .all(kind)
          .filter(({ lostIn }) => !lostIn)
          .map(({ name }) => name),
      ),
    payDebt: () => withFaces([], (draft) => settle(draft, winterDebt())),
  };
}

export const offered = ({ question }) => question.options.filter(({ barred }) => !barred).map(({ id }) => id);
