import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import {
  BOOK_IMPROVEMENTS,
  type BookImprovement,
  type Improvement,
  type Project,
  type Size,
} from "../rows/steading.ts";
import { BLUEPRINTS } from "./blueprints.ts";
import { bookChecklist, projectFor, projectOf, unmetNeeds } from "./checklists.ts";
import { bookNamed, builtOf, hasBuilt, hasSurplusRule, IMPROVEMENTS, ruleOf, sizeOf } from "./improvements.ts";
import { giveReward, takeBackReward } from "./rewards.ts";
import { NEW_HERD, steadingOf } from "./steading.ts";

type Design = Partial<Pick<Improvement, "onFields" | "surplus" | "season">>;

function tellSize(draft: Draft, before: Size): void {
  if (sizeOf(draft) !== before) draft.change(`Size ${before} → ${sizeOf(draft)}`);
}

/**
 * Puts an improvement on the sheet without what finishing it gives, or changes one that stands. A name that is not in
 * the book makes one of the GM's own.
 */
export function build(draft: Draft, name: string, design: Design = {}): Improvement {
  const book = bookNamed(name) ?? null;
  const standing = draft.named("improvements", name);
  if (book && hasSurplusRule(book) && (design.surplus !== undefined || design.season !== undefined)) {
    const { title, gist } = IMPROVEMENTS[book];
    throw new Refusal(`${title} has its own rule: ${gist} To set surplus and season, give yours another name.`);
  }
  if (design.onFields !== undefined && book !== "housing") {
    throw new Refusal("Only Additional Housing can be built on the fields. Leave that option out.");
  }
  if (!book && !standing && !draft.hasRoom("improvements", LIMITS.ownImprovements, { book: null })) {
    throw new Refusal(`A steading holds at most ${LIMITS.ownImprovements} improvements of your own. Remove one first.`);
  }

  const size = book === "township" && sizeOf(draft);
  const plain = { name: book ? IMPROVEMENTS[book].title : name, book, onFields: false, surplus: 0, season: null };
  const improvement = standing ?? draft.add("improvements", plain);
  const { onFields = improvement.onFields, surplus = improvement.surplus, season = improvement.season } = design;
  Object.assign(improvement, { onFields, surplus, season });
  draft.change(standing ? `${improvement.name} is changed` : `The steading gains ${improvement.name}`);
  draft.tell(ruleOf(improvement).gist);
  if (size) tellSize(draft, size);
  if (book === "herd" && !standing) {
    steadingOf(draft).herd = NEW_HERD;
    draft.change(`The herd starts at ${NEW_HERD.horses} horses`);
  }
  return improvement;
}

/** Applies what finishing an improvement gives, once. */
export function reward(draft: Draft, book: BookImprovement): void {
  const list = bookChecklist(draft, book);
  const project = projectOf(draft, list);
  if (project.rewarded) throw new Refusal(`What ${list.name} gives has been applied already.`);
  project.rewarded = true;
  giveReward(draft, book);
  const { replaces } = BLUEPRINTS[book].reward;
  const replaced = replaces && builtOf(draft, replaces);
  if (replaced) loseImprovement(draft, replaced);
}

export function closeLooseEnds(draft: Draft, { id }: Project, box?: string): void {
  for (const each of draft.all("looseEnds", { projectId: id, ...(box && { box }) })) draft.remove("looseEnds", each);
}

export function removeProject(draft: Draft, project: Project): void {
  closeLooseEnds(draft, project);
  draft.remove("projects", project);
}

function pullDown(draft: Draft, improvement: Improvement): void {
  const { name, book } = improvement;
  const size = book === "township" && sizeOf(draft);
  draft.change(`The steading loses ${name}`);
  if (book) takeBackReward(draft, book);
  draft.remove("improvements", improvement);
  if (size) tellSize(draft, size);
}

const LAPSING = BOOK_IMPROVEMENTS.filter((book) => BLUEPRINTS[book].lapses);

/** Makes a change, and takes down whatever it leaves short of a need. That keeps its ticks, to be won back. */
export function mindingNeeds(draft: Draft, change: () => void): void {
  const unmet = (book: BookImprovement) => unmetNeeds(draft, bookChecklist(draft, book));
  const standing = LAPSING.filter((book) => hasBuilt(draft, book)).map((book) => ({ book, before: unmet(book) }));
  change();
  for (const { book, before } of standing) {
    const improvement = builtOf(draft, book);
    if (!improvement || unmet(book).every((need) => before.includes(need))) continue;
    draft.tell(`${improvement.name} no longer has all that it needs.`);
    pullDown(draft, improvement);
    const project = projectFor(draft, book);
    if (project) project.rewarded = false;
  }
}

/** Takes an improvement off the sheet. To have it again, the steading starts its checklist afresh. */
export function loseImprovement(draft: Draft, improvement: Improvement): void {
  const project = improvement.book && projectFor(draft, improvement.book);
  mindingNeeds(draft, () => pullDown(draft, improvement));
  if (project) removeProject(draft, project);
}
