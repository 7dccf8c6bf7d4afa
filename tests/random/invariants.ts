import { seededDice } from "../../src/domain/engine/dice.ts";
import { Draft, type World } from "../../src/domain/engine/draft.ts";
import { answer, look } from "../../src/domain/engine/procedure.ts";
import type { Source } from "../../src/domain/engine/working-copy.ts";
import { LIMITS } from "../../src/domain/limits.ts";
import { Refusal } from "../../src/domain/refusal.ts";
import { type Kind, ROWS } from "../../src/domain/rows/index.ts";
import type { Procedure } from "../../src/domain/rows/procedure.ts";
import { isOver, latestChallenge } from "../../src/domain/village/challenge.ts";
import { bondsOf } from "../../src/domain/winter-turn/people.ts";
import { latestWinter } from "../../src/domain/winter-turn/winters.ts";
import { folded } from "../../src/domain/words.ts";

/** The references that the database has no foreign key for. */
const REFERENCES: [from: Kind, column: string, to: Kind][] = [
  ["procedures", "characterId", "characters"],
  ["effects", "personId", "people"],
  ["obligations", "personId", "people"],
  ["obligations", "assetId", "assets"],
  ["turns", "id", "procedures"],
  ["steadings", "procedureId", "procedures"],
  ["villagers", "boonFrom", "challenges"],
];

const nameOf = ({ name }) => folded(name);

/** For each kind of row, what no two may share. Rows that give nothing are exempt. */
const UNIQUE: [kind: Kind, what: string, keyOf: (row) => unknown][] = [
  ["characters", "name", nameOf],
  ["gms", "GM", ({ memberId, roleId }) => memberId ?? roleId],
  ["winters", "number", ({ number }) => number],
  ["turns", "winter and character", ({ winterId, characterId }) => winterId + characterId],
  ["people", "true love", (person) => bondsOf(person, ["trueLove"]).length > 0 && person.characterId],
  ["effects", "effect", ({ characterId, kind, personId }) => characterId + kind + personId],
  ["tableRows", "range", ({ table, from }) => table + from],
  ["steadings", "campaign", () => true],
  ["improvements", "name", nameOf],
  ["residents", "name", (row) => row.lostIn === null && nameOf(row)],
  ["resources", "name", (row) => row.lostIn === null && nameOf(row)],
  ["threats", "name", (row) => !row.resolved && nameOf(row)],
  ["friendships", "winter and player", ({ winterId, memberId }) => winterId + memberId],
  ["villagers", "character", ({ characterId }) => characterId],
  ["challenges", "number", ({ number }) => number],
  ["seats", "challenge and character", ({ challengeId, characterId }) => challengeId + characterId],
  ["weeks", "number", ({ challengeId, number }) => challengeId + number],
  ["votes", "voter", ({ weekId, characterId, memberId }) => weekId + characterId + memberId],
];

/** Whether some answer moves it on, tried on a draft that is thrown away. */
function canMove(source: Source, world: World, { id }: Procedure): boolean {
  const draft = new Draft(source, world);
  const { question } = look(draft, draft.need("procedures", id));
  const goesThrough = (option: string) => {
    const trial = new Draft(draft, { ...world, dice: seededDice(1) });
    try {
      answer(trial, trial.need("procedures", id), question, { option });
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  return question.entry !== undefined || question.options.some((option) => goesThrough(option.id));
}

function* openPlay(draft: Draft): Generator<string> {
  for (const winter of draft.all("winters", { open: true })) {
    if (winter !== latestWinter(draft)) yield "an earlier winter is open";
  }
  const challenge = latestChallenge(draft);
  if (draft.all("challenges").some((each) => each !== challenge && !isOver(each))) yield "an earlier challenge is open";

  const open = draft.all("procedures", { open: true });
  if (open.filter(({ kind }) => kind === "season").length > 1) yield "two seasons are open";
  const travellers = open.flatMap(({ id }) => draft.get("journeys", id)?.travellers ?? []);
  if (new Set(travellers).size < travellers.length) yield "someone is on two journeys";

  for (const procedure of open) {
    const { id, game, kind, characterId } = procedure;
    const turn = draft.get("turns", id);
    if (turn && !draft.need("winters", turn.winterId).open) yield "a turn is open in a winter that has ended";
    if (turn && draft.need("characters", characterId).retired) yield "a retired character's turn is open";
    const journey = draft.get("journeys", id);
    if (journey && !draft.need("winters", journey.winterId).open) yield "a journey goes on after its winter";
    if (journey?.travellers.some((each) => draft.get("characters", each)?.retired !== false)) {
      yield "someone who has gone is on a journey";
    }
    if (game === "village" && (isOver(challenge) || challenge.procedureId !== id)) yield "a past week is open";
    try {
      if (!canMove(draft, draft.world, procedure)) yield `nobody can move on a ${kind} at ${procedure.queue[0].scene}`;
    } catch (error) {
      yield `a ${kind} at ${procedure.queue[0]?.scene} throws ${error}`;
    }
  }
}

/** All that is wrong with a campaign as it is stored. Only rows of the kinds that have `changed` are checked singly. */
export function* breaches(draft: Draft, changed: readonly { kind: Kind; id: string }[]): Generator<string> {
  for (const { kind, id } of changed) {
    const row = draft.get(kind, id);
    const issue = row && ROWS[kind].safeParse(row).error?.issues[0];
    if (issue) yield `${kind}.${issue.path.join(".")} would not restore: ${issue.message}`;
    if (row?.dead && (row.dependent || bondsOf(row).length > 0)) yield "someone dead is a dependent, or has a bond";
  }
  const kinds = new Set(changed.map(({ kind }) => kind));
  for (const [kind, what, keyOf] of UNIQUE.filter(([kind]) => kinds.has(kind))) {
    const keys = draft.all(kind).map(keyOf).filter(Boolean);
    if (new Set(keys).size < keys.length) yield `two ${kind} have the same ${what}`;
  }
  for (const [from, column, to] of REFERENCES) {
    const lostOne = changed.some(({ kind, id }) => kind === to && !draft.get(to, id));
    const rows = lostOne
      ? draft.all(from)
      : changed.flatMap(({ kind, id }) => (kind === from && draft.get(from, id)) || []);
    // What has been settled may be about someone who has since gone.
    const live = rows.filter(({ open }) => open !== false);
    if (live.some((row) => row[column] && !draft.get(to, row[column]))) yield `${from}.${column} names nothing`;
  }
  if (draft.all("characters").length > LIMITS.charactersPerCampaign) yield "too many characters to restore";
  yield* openPlay(draft);
}
