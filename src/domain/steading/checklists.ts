import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import { BOOK_IMPROVEMENTS, type BookImprovement, type Project } from "../rows/steading.ts";
import { BLUEPRINTS, TACTICS } from "./blueprints.ts";
import { hasBuilt, IMPROVEMENTS } from "./improvements.ts";
import { type Box, boxesIn, isMet, type Need, partsMet, type Ticks, ticksOn, timesOf } from "./needs.ts";

/** One of the book's improvements, begun or not, or a plan of the GM's. */
export interface Checklist {
  /** The book's key, or else the plan's id. */
  readonly id: string;
  readonly name: string;
  readonly book: BookImprovement | null;
  readonly needs: readonly Need[];
  readonly ticked: Ticks;
  /** Whether the steading has it. A plan that is finished is gone. */
  readonly stands: boolean;
}

export const projectFor = (draft: Draft, book: BookImprovement): Project | undefined =>
  draft.all("projects", { book })[0];

export const bookChecklist = (draft: Draft, book: BookImprovement): Checklist => ({
  id: book,
  name: IMPROVEMENTS[book].title,
  book,
  needs: BLUEPRINTS[book].needs,
  ticked: projectFor(draft, book)?.ticked ?? [],
  stands: hasBuilt(draft, book),
});

const planChecklist = ({ id, name, steps, ticked }: Project): Checklist => ({
  id,
  name,
  book: null,
  needs: steps.map(({ id, text, cost }) => ({
    id,
    text,
    work: cost === null ? undefined : { time: null, surplus: cost },
  })),
  ticked,
  stands: false,
});

export function findChecklist(draft: Draft, id: string): Checklist | undefined {
  const book = BOOK_IMPROVEMENTS.find((each) => each === id);
  if (book) return bookChecklist(draft, book);
  const project = draft.get("projects", id);
  return project && (project.book ? bookChecklist(draft, project.book) : planChecklist(project));
}

export function checklistOf(draft: Draft, id: string): Checklist {
  const list = findChecklist(draft, id);
  if (!list) throw new Refusal("That plan has been carried out or dropped. /steading project lists the rest.");
  return list;
}

export const isUnderWay = ({ book, ticked, stands }: Checklist): boolean => !stands && (!book || ticked.length > 0);

/** Those under way first, and those that stand last. */
export function allChecklists(draft: Draft): Checklist[] {
  const rank = (list: Checklist) => (isUnderWay(list) ? 0 : list.stands ? 2 : 1);
  return [
    ...draft.all("projects", { book: null }).map(planChecklist),
    ...BOOK_IMPROVEMENTS.map((book) => bookChecklist(draft, book)),
  ].sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, "en"));
}

export const projectsUnderWay = (draft: Draft): Checklist[] =>
  draft
    .all("projects")
    .map(({ id }) => checklistOf(draft, id))
    .filter(isUnderWay);

/** The row that holds a checklist's ticks, to change. */
export const projectOf = (draft: Draft, { id, name, book }: Pick<Checklist, "id" | "name" | "book">): Project =>
  book
    ? (projectFor(draft, book) ?? draft.add("projects", { name, book, steps: [], ticked: [], rewarded: false }))
    : draft.need("projects", id);

export const unmetNeeds = (draft: Draft, { needs, ticked }: Checklist): Need[] =>
  needs.filter((need) => !isMet(draft, ticked, need));

export const isReady = (draft: Draft, list: Checklist): boolean => !list.stands && unmetNeeds(draft, list).length === 0;

/** Whether its boxes still matter: until it stands, and afterwards if it can lapse or learn. */
export const isTickable = ({ book, stands }: Checklist): boolean =>
  !book || !stands || book === "militia" || BLUEPRINTS[book].lapses === true;

/** The boxes that a Pull Together could tick. */
export const workLeft = (draft: Draft, list: Checklist): Box[] =>
  isTickable(list) ? boxesIn(list.needs).filter((box) => box.work && !isMet(draft, list.ticked, box)) : [];

/** What a list that goes in order still lacks ahead of a box. */
export function lackingBefore(draft: Draft, list: Checklist, box: Box): Need[] {
  if (!list.book || !BLUEPRINTS[list.book].inOrder) return [];
  return unmetNeeds(draft, { ...list, needs: list.needs.slice(0, list.needs.indexOf(box)) });
}

/** Those of a militia that stands. */
export function tacticsKnown(draft: Draft): Box[] {
  if (!hasBuilt(draft, "militia")) return [];
  const ticked = projectFor(draft, "militia")?.ticked ?? [];
  return TACTICS.filter(({ id }) => ticked.includes(id));
}

/** How far a checklist has come, in ticks. A group counts as many as it takes of its parts. */
export function progressOf(draft: Draft, { needs, ticked }: Checklist): string {
  let [done, whole] = [0, 0];
  for (const need of needs) {
    const isGroup = "of" in need;
    whole += isGroup ? need.count : timesOf(need);
    done += isGroup ? Math.min(need.count, partsMet(draft, ticked, need)) : ticksOn(draft, ticked, need);
  }
  return `${done} of ${whole}`;
}
