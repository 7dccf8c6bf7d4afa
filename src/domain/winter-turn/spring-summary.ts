import type { Draft } from "../engine/draft.ts";
import { defineScene } from "../engine/procedure.ts";
import type { Scene } from "../engine/scene.ts";
import type { Match } from "../engine/working-copy.ts";
import type { Character } from "../rows/campaign.ts";
import type { Kind, Row } from "../rows/index.ts";
import type { Turn, Winter } from "../rows/winter-turn.ts";
import { counted, gp, listed } from "../words.ts";
import { newsOf } from "./bonds.ts";
import { exhaustionOf, isStranded, wardsOf } from "./effects.ts";
import { xp } from "./levels.ts";
import { LIFESTYLES } from "./lifestyle.ts";
import { gainedIn } from "./newcomers.ts";
import { isPayable, wordingOf } from "./obligations.ts";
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
  if (stranded && turn.activity) draft.tell("Stranded on the road until spring.");
  draft.change(`Gold: ${goldChangeText(turn.netGold)}, and now ${gp(character.gold)}`);
}

/** The lines of one kind that a summary spells out, shared evenly. Past their share, a character's are counted. */
const MOST_LINES = 1000;

/** What the winter has left on a sheet. It is read from the sheet itself, whatever brought it about. */
function tellOfSheet(draft: Draft, { number }: Winter, character: Character, turn: Turn | undefined, share: number) {
  const { id: characterId } = character;
  function tellEach<K extends Kind>(kind: K, match: Match<K>, noun: string, words: (row: Row<K>) => string | string[]) {
    const count = draft.count(kind, match);
    if (count > share) draft.change(`${count} ${noun}: see /character sheet`);
    else if (count > 0) for (const line of draft.all(kind, match).flatMap(words)) draft.change(line);
  }

  const gained = turn ? gainedIn(draft, turn) : [];
  const isBack = (name: string) => {
    const namesake = draft.named("assets", name, { characterId });
    return namesake && !gained.includes(namesake);
  };
  tellEach("people", { characterId, changedIn: number }, "people stand differently", newsOf);
  tellEach("lostAssets", { winter: number, characterId }, "assets are lost", ({ name }) =>
    isBack(name) ? [] : `${name} is lost`,
  );
  tellEach("assets", { characterId, threatened: true }, "assets are threatened", ({ name }) => `${name} is threatened`);
  if (gained.length > 0) draft.change(`New: ${listed(gained.map(({ name }) => name))}`);

  const exhaustion = exhaustionOf(draft, character);
  if (exhaustion > 0) draft.change(`Starts spring with ${counted(exhaustion, "level")} of exhaustion`);
  for (const { name } of wardsOf(draft, character)) draft.change(`${name} insists on joining the first adventure`);
  tellEach("obligations", { open: true, characterId }, "debts and threads are open", (matter) => {
    const since = matter.winter > 0 && matter.winter < number ? ` (from winter ${matter.winter})` : "";
    return `${isPayable(matter) ? "Owes" : "Open thread:"} ${wordingOf(draft, matter)}${since}`;
  });
}

export const springSummary = defineScene("winter.summary", (scene: Scene, { winterId }: { winterId: string }) => {
  const winter = scene.need("winters", winterId);
  const party = partyIn(scene, winter);
  const earned = party.reduce((sum, { turn }) => sum + (turn?.partyXp ?? 0), 0);
  if (earned > 0) scene.change(`Every active character gains ${xp(earned)} in all`);
  for (const { character, turn } of party) {
    scene.heading(character.name);
    tellOfTurn(scene, character, turn);
    tellOfSheet(scene, winter, character, turn, MOST_LINES / party.length);
  }
  const recap = scene.story.splice(0).map((line) => ({ ...line, recap: true }) as const);
  scene.tell("The ice goes out, and the roads open.");
  scene.story.push(...recap);
});
