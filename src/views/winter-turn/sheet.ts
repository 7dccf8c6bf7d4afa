import type { Draft } from "../../domain/engine/draft.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import type { Asset, Person } from "../../domain/rows/winter-turn.ts";
import { assetsOf } from "../../domain/winter-turn/assets.ts";
import { benefitsOf, type InForce, penaltiesOf } from "../../domain/winter-turn/benefits.ts";
import { isPayable, obligationsOf, wordingOf } from "../../domain/winter-turn/obligations.ts";
import { isTroubled, peopleOf, standingOf } from "../../domain/winter-turn/people.ts";
import { capitalised, signed } from "../../domain/words.ts";
import { namedLine, small, type Text } from "../markup.ts";

/** Pieces that fit a field even when every character has to be escaped. */
const inPieces = (text: string): string[] => text.match(/\S.{0,480}(?=\s|$)|\S.{0,480}/gu) ?? [];

const personLines = (person: Person): Text[] => [
  namedLine(person.name, standingOf(person)),
  ...inPieces(person.description).map(small),
  ...(isTroubled(person) ? inPieces(person.cause).map(small) : []),
];

export function assetFacts({ tier, threatened, omen }: Asset): string {
  const facts = [tier, threatened && "threatened, so it earns nothing", omen && `${signed(omen)} on its next roll`];
  return facts.filter(Boolean).join(", ");
}

const assetLines = (asset: Asset): Text[] => [
  namedLine(asset.name, assetFacts(asset)),
  ...inPieces(asset.description).map(small),
];

const ruleLine = ({ name, text }: InForce): Text => namedLine(name, text);

export function sheetSections(draft: Draft, character: Character): Record<string, Text[]> {
  const matters = (payable: boolean) =>
    obligationsOf(draft, character)
      .filter((each) => isPayable(each) === payable)
      .flatMap((each) => inPieces(`• ${capitalised(wordingOf(draft, each))}`));
  return {
    People: peopleOf(draft, character)
      .sort((a, b) => Number(a.dead) - Number(b.dead))
      .flatMap(personLines),
    Assets: assetsOf(draft, character).flatMap(assetLines),
    Debts: matters(true),
    "Waiting on the GM": matters(false),
    Benefits: benefitsOf(draft, character).map(ruleLine),
    Penalties: penaltiesOf(draft, character).map(ruleLine),
  };
}
