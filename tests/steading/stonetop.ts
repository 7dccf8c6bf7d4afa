import { build } from "../../src/domain/steading/building.ts";
import { harvest, settle, winterDebt } from "../../src/domain/steading/dues.ts";
import { editSteading } from "../../src/domain/steading/editing.ts";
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
    payDebt: () => withFaces([], (draft) => settle(draft, winterDebt())),
  };
}

export const offered = ({ question }) => question.options.filter(({ barred }) => !barred).map(({ id }) => id);
