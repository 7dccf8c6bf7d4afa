import { expect } from "vitest";
import { activeCharacters, changeGold } from "../../src/domain/campaign/characters.ts";
import { seededDice } from "../../src/domain/engine/dice.ts";
import { TIERS } from "../../src/domain/rows/winter-turn.ts";
import { resolveObligation } from "../../src/domain/winter-turn/settling.ts";
import { endWinter } from "../../src/domain/winter-turn/spring.ts";
import { startTurn } from "../../src/domain/winter-turn/turn.ts";
import { beginWinter } from "../../src/domain/winter-turn/winters.ts";
import { newCampaign } from "../support/campaign.ts";
import { oneOf, pressAtRandom } from "../support/random-player.ts";
import { furnish } from "../support/winter.ts";

const MOST_PRESSES = 60;
const PEOPLE = [
  "marriage",
  "marriage dependent",
  "confidant",
  "confidant:threatened",
  "parental dependent",
  "dependent",
];

const some = (dice, most, make) => Object.fromEntries(Array.from({ length: dice(most + 1) - 1 }, (_, n) => make(n)));

const variedSheet = (dice) => ({
  level: dice(20),
  gold: oneOf(dice, [0, 10, 60, 150, 400, 700, 1500, 5000]),
  persuasion: dice(3) === 1 ? null : dice(8) - 2,
  people: { ...some(dice, 4, (n) => [`Person ${n}`, oneOf(dice, PEOPLE)]), ...(dice(4) === 1 && { Isa: "trueLove" }) },
  assets: some(dice, 2, (n) => [`Asset ${n}`, oneOf(dice, TIERS)]),
});

export function gather(seed, size, house = () => ({})) {
  const campaign = newCampaign({ seed });
  const dice = seededDice(-seed);
  const players = Array.from({ length: size }, (_, n) => campaign.member(`Player ${n}`, house(dice)));
  campaign.act((draft) =>
    players.map((playerId, n) => furnish(draft, { name: `${n}`, playerId, ...variedSheet(dice) })),
  );
  return { ...campaign, dice };
}

/** Plays every active character's turn to its end, and gives the presses that each took. */
export function playWinter({ act, dice }, { beforePress, springComesEarly, press = pressAtRandom } = {}) {
  const winter = act(beginWinter);
  const presses = act(activeCharacters).map((character) => {
    const { id } = act((draft) => startTurn(draft, winter, { ...character }));
    let pressed = 0;
    while (!springComesEarly?.()) {
      beforePress?.(id, character);
      if (!act((draft) => press(dice, draft, id))) break;
      expect(++pressed).toBeLessThan(MOST_PRESSES);
    }
    return pressed;
  });
  act((draft) => endWinter(draft, draft.need("winters", winter.id)));
  return presses;
}

export function summer({ act, dice }) {
  act((draft) => {
    for (const character of activeCharacters(draft)) changeGold(draft, character, oneOf(dice, [0, 50, 200, 900]));
    for (const matter of draft.all("obligations", { open: true })) {
      if (matter.open && dice(3) === 1) resolveObligation(draft, matter);
    }
  });
}
