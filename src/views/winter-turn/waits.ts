import type { Draft } from "../../domain/engine/draft.ts";
import type { Who } from "../../domain/engine/question.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import { openJourneyOf } from "../../domain/winter-turn/travel.ts";
import { isFinished, latestWinter, partyIn } from "../../domain/winter-turn/winters.ts";
import type { InboxSource } from "../inbox.ts";
import type { View } from "../message.ts";
import { waitsOn } from "../open-choices.ts";
import type { Wait } from "../waits.ts";
import { takeTurnAs } from "./winter.ts";

/** The winter under way. A turn that has been opened waits by its own question, so it is not among the `untaken`. */
function progress(draft: Draft) {
  const winter = latestWinter(draft);
  if (!winter?.open) return undefined;
  const party = partyIn(draft, winter);
  const untaken: Character[] = party.flatMap(({ character, turn }) => (turn ? [] : character));
  const done =
    party.length > 0 && party.every(({ character, turn }) => isFinished(turn) && !openJourneyOf(draft, character));
  return { winter, untaken, done };
}

/** The GM takes the turn of a character who has no player, or whose player has erased themselves. */
const takerOf = ({ world }: Draft, { playerId }: Character): Who =>
  playerId && !world.isErased(playerId) ? { memberId: playerId } : "gm";

const turnOfCharacter = ({ name }: Character): string => `${name}'s Winter Turn`;

/** A turn goes by the same name before it is opened and after. */
export const nameOfTurn = (draft: Draft, id: string): string =>
  turnOfCharacter(draft.need("characters", draft.need("turns", id).characterId));

export function winterWaits({ draft }: View): Wait[] {
  const now = progress(draft);
  if (!now) return [];
  const { id, number } = now.winter;
  if (now.done) {
    const call = `Everyone has finished winter ${number}. Bring spring with /winter end.`;
    return [{ key: `${id} done`, who: "gm", what: `The end of winter ${number}`, call }];
  }
  return now.untaken.map((character) => ({
    key: `${id} ${character.id}`,
    who: takerOf(draft, character),
    what: turnOfCharacter(character),
    call: `Winter ${number} has begun. Take your turn whenever you like, with /winterturn.`,
  }));
}

export const untakenTurns: InboxSource = ({ draft }, reader) => {
  const now = progress(draft);
  if (!now) return [];
  return now.untaken
    .filter((character) => waitsOn(takerOf(draft, character), reader))
    .map(({ id, name }) => ({
      id,
      rank: "play",
      show: () => ({
        title: `Winter ${now.winter.number}: ${name}`,
        about: `${name}'s turn`,
        lines: ["This winter's turn is still to take."],
        buttons: [{ id: takeTurnAs(id), label: "Take it", tone: "primary" }],
      }),
    }));
};
