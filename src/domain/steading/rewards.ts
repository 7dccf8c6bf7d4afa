import type { Draft } from "../engine/draft.ts";
import { BOOK_IMPROVEMENTS, type BookImprovement, type Improvement } from "../rows/steading.ts";
import { folded, signed } from "../words.ts";
import { BLUEPRINTS } from "./blueprints.ts";
import { tacticsKnown } from "./checklists.ts";
import { builtOf, IMPROVEMENTS } from "./improvements.ts";
import { enrolIfRoom, onRoster, ROSTERS, type Roster, strikeOff } from "./roster.ts";
import { changeStat, raiseStat, setStat } from "./steading.ts";

const LISTS = ["resources", "fortifications", "steadingAssets"] as const;

/** What finishing an improvement gives, a few words for each part. */
export function rewardWords(book: BookImprovement): string[] {
  const { reward } = BLUEPRINTS[book];
  return [
    reward.fortunes && "Fortunes +1",
    reward.prosperity && "Prosperity +1",
    reward.defenses && `Defenses +1${reward.fromTactics ? ` from ${reward.fromTactics} tactics` : ""}`,
    reward.setsPopulation !== undefined && `Population becomes ${signed(reward.setsPopulation)}`,
    ...LISTS.map((list) => reward[list] && `a new ${ROSTERS[list].noun}`),
    reward.replaces && `it replaces the ${IMPROVEMENTS[reward.replaces].title}`,
    reward.replacesDraftHorses && "it replaces the draft horses",
  ].filter((words) => typeof words === "string");
}

/** The improvement that a name on one of the lists stands for, as the resource "The mill" does for the Mill. */
export function improvementBehind(draft: Draft, roster: Roster, name: string): Improvement | undefined {
  const list = LISTS.find((each) => each === roster);
  const book = BOOK_IMPROVEMENTS.find((each) => {
    const line = list && BLUEPRINTS[each].reward[list];
    return line && [line, IMPROVEMENTS[each].title].map(folded).includes(folded(name));
  });
  return book && builtOf(draft, book);
}

/** Whether an improvement that stands is worth a point of Defenses as things are. */
export function earnsDefenses(draft: Draft, book: BookImprovement): boolean {
  const { defenses, fromTactics } = BLUEPRINTS[book].reward;
  return defenses !== undefined && (!fromTactics || tacticsKnown(draft).length >= fromTactics);
}

export function giveReward(draft: Draft, book: BookImprovement): void {
  const { reward } = BLUEPRINTS[book];
  if (reward.fortunes) raiseStat(draft, "fortunes");
  if (reward.prosperity) raiseStat(draft, "prosperity");
  if (earnsDefenses(draft, book)) raiseStat(draft, "defenses");
  if (reward.setsPopulation !== undefined) setStat(draft, "population", reward.setsPopulation);
  const replaced = reward.replacesDraftHorses ? onRoster(draft, "steadingAssets") : [];
  for (const asset of replaced) if (/dra(f|ugh)t horse/i.test(asset.name)) strikeOff(draft, "steadingAssets", asset);
  for (const list of LISTS) if (reward[list]) enrolIfRoom(draft, list, reward[list]);
}

/** Call it while the improvement still stands. Its Fortunes were a day's good cheer, and stay. */
export function takeBackReward(draft: Draft, book: BookImprovement): void {
  const { reward } = BLUEPRINTS[book];
  if (reward.prosperity) changeStat(draft, "prosperity", -1);
  if (earnsDefenses(draft, book)) changeStat(draft, "defenses", -1);
  for (const list of LISTS) {
    const entry = reward[list] && draft.named(list, reward[list], { lostIn: null });
    if (entry) strikeOff(draft, list, entry);
  }
}
