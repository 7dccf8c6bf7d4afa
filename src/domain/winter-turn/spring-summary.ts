import type { Draft } from "../engine/draft.ts";
import { defineScene } from "../engine/procedure.ts";
import type { Scene } from "../engine/scene.ts";
import type { Character } from "../rows/campaign.ts";
import type { Turn } from "../rows/winter-turn.ts";
import { counted, gp, listed } from "../words.ts";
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

export const netGoldOf = ({ netGold }: Turn): string =>
  netGold === 0 ? "no change" : `${netGold > 0 ? "+" : ""}${gp(netGold)}`;

function tellOf(draft: Draft, character: Character, turn: Turn | undefined): void {
  draft.heading(character.name);
  if (turn && hasBegun(turn)) {
    draft.tell(`${gistOf(draft, character, turn)}${isFinished(turn) ? "" : " (unfinished)"}.`);
    draft.change(`Gold: ${netGoldOf(turn)}, and now ${gp(character.gold)}`);
    for (const { text, notable } of draft.need("procedures", turn.id).log) if (notable) draft.change(text);
    const gained = gainedIn(draft, turn).map(({ name }) => name);
    if (gained.length > 0) draft.change(`New: ${listed(gained)}`);
  } else draft.tell(isStranded(draft, character) ? "Stranded on the road, and took no turn." : "Took no turn.");

  const exhaustion = exhaustionOf(draft, character);
  if (exhaustion > 0) draft.change(`Starts spring with ${counted(exhaustion, "level")} of exhaustion`);
  for (const { name } of wardsOf(draft, character)) draft.change(`${name} insists on joining the first adventure`);
  for (const obligation of obligationsOf(draft, character)) {
    draft.change(`${isPayable(obligation) ? "Owes" : "Open thread:"} ${wordingOf(draft, obligation)}`);
  }
}

export const springSummary = defineScene("winter.summary", (scene: Scene, { winterId }: { winterId: string }) => {
  const party = partyIn(scene, scene.need("winters", winterId));
  const earned = party.reduce((sum, { turn }) => sum + (turn?.partyXp ?? 0), 0);
  scene.tell("The ice goes out, and the roads open.");
  if (earned > 0) scene.change(`Every active character gains ${xp(earned)} in all`);
  for (const { character, turn } of party) tellOf(scene, character, turn);
});
