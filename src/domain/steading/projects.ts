import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { LooseEnd } from "../rows/steading.ts";
import { ON_THE_FIELDS } from "./blueprints.ts";
import { build, closeLooseEnds, mindingNeeds, removeProject, reward } from "./building.ts";
import { type Checklist, checklistOf, findChecklist, isReady, isTickable, projectOf } from "./checklists.ts";
import { type Box, boxesIn, ticksOn, timesOf } from "./needs.ts";
import { earnsDefenses } from "./rewards.ts";
import { changeStat, raiseStat } from "./steading.ts";

/** Finishes a project, whatever it still lacks. */
export function finish(draft: Draft, list: Checklist): void {
  const { name, book, ticked, stands } = list;
  if (stands) throw new Refusal(`The steading has ${name} already.`);
  draft.heading(`${name} is finished`);
  if (book) {
    build(draft, name, book === "housing" ? { onFields: ticked.includes(ON_THE_FIELDS.id) } : {});
    reward(draft, book);
    if (!isTickable({ ...list, stands: true })) closeLooseEnds(draft, projectOf(draft, list));
  } else {
    draft.change("The plan is carried out, and comes off the sheet");
    removeProject(draft, projectOf(draft, list));
  }
}

export function finishIfReady(draft: Draft, id: string): void {
  const list = findChecklist(draft, id);
  if (list && isReady(draft, list)) finish(draft, list);
}

function writeTicks(draft: Draft, list: Checklist, box: Box, count: number): void {
  const project = projectOf(draft, list);
  const [before, times] = [ticksOn(draft, project.ticked, box), timesOf(box)];
  project.ticked = [...project.ticked.filter((id) => id !== box.id), ...Array<string>(count).fill(box.id)];
  const tally = times > 1 ? ` (${count} of ${times})` : "";
  draft.change(`${count > before ? "Ticked" : "Unticked"} for ${list.name}: ${box.text}${tally}`);
  if (count === times) closeLooseEnds(draft, project, box.id);
}

/** Makes a change to a checklist, with all that follows for an improvement that already stands. */
function withEffects(draft: Draft, list: Checklist, change: () => void): void {
  const earns = () => list.book !== null && list.stands && earnsDefenses(draft, list.book);
  const earned = earns();
  mindingNeeds(draft, change);
  if (earns() === earned) return;
  projectOf(draft, list).rewarded = true;
  if (earned) changeStat(draft, "defenses", -1);
  else raiseStat(draft, "defenses");
}

/** One more tick, earned in play. It does not finish the project, since a price may have to be paid first. */
export function tick(draft: Draft, id: string, boxId: string): void {
  const list = findChecklist(draft, id);
  const box = list && isTickable(list) && boxesIn(list.needs).find((each) => each.id === boxId);
  const count = box ? ticksOn(draft, list.ticked, box) + 1 : 0;
  if (!box || count > timesOf(box)) draft.aside("The project has moved on, and there is no box left to tick.");
  else withEffects(draft, list, () => writeTicks(draft, list, box, count));
}

export function forgetTactic(draft: Draft, tactic: Box): void {
  const militia = checklistOf(draft, "militia");
  withEffects(draft, militia, () => {
    projectOf(draft, militia).ticked = militia.ticked.filter((id) => id !== tactic.id);
    draft.change(`The militia loses a tactic: ${tactic.text}`);
  });
}

export function tickLooseEnd(draft: Draft, looseEnd: LooseEnd): void {
  const { projectId, box } = looseEnd;
  if (!projectId || !box) throw new Refusal("That note has no box to tick.");
  draft.remove("looseEnds", looseEnd);
  tick(draft, projectId, box);
  finishIfReady(draft, projectId);
}

/** A tick or an untick by hand. It names the count that it leads to, so that a stale one does nothing. */
export interface Mark {
  readonly box: Box;
  readonly count: number;
  readonly ticks: boolean;
}

/** Every mark that would change a checklist as it stands. What the sheet sees for itself cannot be unticked. */
export function marksOn(draft: Draft, list: Checklist): Mark[] {
  return (isTickable(list) ? boxesIn(list.needs) : []).flatMap((box) => {
    const now = ticksOn(draft, list.ticked, box);
    return [
      ...(now < timesOf(box) ? [{ box, count: now + 1, ticks: true }] : []),
      ...(now > (box.seen?.(draft) ?? 0) ? [{ box, count: now - 1, ticks: false }] : []),
    ];
  });
}

/** Ticks and unticks by hand. The tick that meets the last need finishes the project. */
export function mark(draft: Draft, list: Checklist, marks: readonly Mark[]): void {
  const write = () => {
    for (const { box, count } of marks) writeTicks(draft, list, box, count);
  };
  if (list.book === "militia" && list.stands && !projectOf(draft, list).rewarded) {
    write();
    draft.aside("This records what the militia already knew, so Defenses stay as they are.");
  } else withEffects(draft, list, write);
  if (marks.some(({ ticks }) => ticks)) finishIfReady(draft, list.id);
}
