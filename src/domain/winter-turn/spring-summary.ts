import type { Draft } from "../engine/draft.ts";
import { defineScene } from "../engine/procedure.ts";
import type { Scene } from "../engine/scene.ts";
import type { Character } from "../rows/campaign.ts";
import type { Turn, Winter } from "../rows/winter-turn.ts";
import { counted, gp, listed } from "../words.ts";
import { newsOf } from "./bonds.ts";
import { exhaustionOf, isStranded, wardsOf } from "./effects.ts";
import { xp } from "./levels.ts";
import { LIFESTYLES } from "./lifestyle.ts";
import { gainedIn } from "./newcomers.ts";
import { isPayable, obligationsOf, wordingOf } from "./obligations.ts";
import { hasBegun, isFinished, partyIn } from "./winters.ts";

/** A turn in one line: `Build Assets: Promising leads → An inn or a shop`. */
export function gistOf(draft: Draft, character: Character, { activity, highlights }: Turn): string {
  if (!activity) return isStranded(draft, character) ? "Stranded on the road" : "No activity";
  return [LIFESTYLES[activity].name, highlights.join(" → ")].filter(Boolean).join(": ");
}

export const goldChangeText = (change: number): string =>
  change === 0 ? "no change" : `${change > 0 ? "+" : ""}${gp(change)}`;

function tellOfTurn(draft: Draft, character: Character, turn: Turn | undefined): void {
  const stranded = isStranded(draft, character);
  if (!turn || !hasBegun(turn)) {
    draft.tell(stranded ? "Stranded on the road, and took no turn." : "Took no turn.");
    return;
  }
  draft.tell(`${gistOf(draft, character, turn)}${isFinished(turn) ? "" : " (unfinished)"}.`);
  if (stranded && turn.activity) draft.tell("Then stranded on the road until spring.");
  draft.change(`Gold: ${goldChangeText(turn.netGold)}, and now ${gp(character.gold)}`);
}

/** What the winter has left of a character's people and assets. It is read from the sheet, whatever brought it about. */
function tellOfSheet(draft: Draft, { number }: Winter, { id: characterId }: Character, turn: Turn | undefined): void {
  const gained = turn ? gainedIn(draft, turn) : [];
  const isBack = ({ name }: { name: string }) => {
    const namesake = draft.named("assets", name, { characterId });
    return namesake && !gained.includes(namesake);
  };
  const lost = draft.all("lostAssets", { winter: number, characterId }).filter((asset) => !isBack(asset));
  const news = [
    ...draft.all("people", { characterId, changedIn: number }).flatMap(newsOf),
    ...lost.map(({ name }) => `${name} is lost`),
    ...draft.all("assets", { characterId, threatened: true }).map(({ name }) => `${name} is threatened`),
    ...(gained.length > 0 ? [`New: ${listed(gained.map(({ name }) => name))}`] : []),
  ];
  for (const line of news) draft.change(line);
}

function tellOfWhatWaits(draft: Draft, character: Character): void {
  const exhaustion = exhaustionOf(draft, character);
  if (exhaustion > 0) draft.change(`Starts spring with ${counted(exhaustion, "level")} of exhaustion`);
  for (const { name } of wardsOf(draft, character)) draft.change(`${name} insists on joining the first adventure`);
  for (const obligation of obligationsOf(draft, character)) {
    draft.change(`${isPayable(obligation) ? "Owes" : "Open thread:"} ${wordingOf(draft, obligation)}`);
  }
}

export const springSummary = defineScene("winter.summary", (scene: Scene, { winterId }: { winterId: string }) => {
  const winter = scene.need("winters", winterId);
  const party = partyIn(scene, winter);
  const earned = party.reduce((sum, { turn }) => sum + (turn?.partyXp ?? 0), 0);
  scene.tell("The ice goes out, and the roads open.");
  if (earned > 0) scene.change(`Every active character gains ${xp(earned)} in all`);
  for (const { character, turn } of party) {
    scene.heading(character.name);
    tellOfTurn(scene, character, turn);
    tellOfSheet(scene, winter, character, turn);
    tellOfWhatWaits(scene, character);
  }
});
