import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { BOOK_IMPROVEMENTS, type Improvement } from "../rows/steading.ts";
import { folded } from "../words.ts";
import { hasSurplusRule, IMPROVEMENTS, ruleOf, sizeOf } from "./improvements.ts";

type Design = Partial<Pick<Improvement, "onFields" | "surplus" | "season">>;

function tellingSize(draft: Draft, work: () => void): void {
  const before = sizeOf(draft);
  work();
  if (sizeOf(draft) !== before) draft.change(`Size ${before} → ${sizeOf(draft)}`);
}

/** Adds an improvement, or changes one that stands. A name that is not in the book makes one of the GM's own. */
export function build(draft: Draft, name: string, design: Design = {}): void {
  const book = BOOK_IMPROVEMENTS.find((key) => folded(IMPROVEMENTS[key].title) === folded(name)) ?? null;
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

  const plain = { name: book ? IMPROVEMENTS[book].title : name, book, onFields: false, surplus: 0, season: null };
  tellingSize(draft, () => {
    const improvement = standing ?? draft.add("improvements", plain);
    const { onFields = improvement.onFields, surplus = improvement.surplus, season = improvement.season } = design;
    Object.assign(improvement, { onFields, surplus, season });
    draft.change(standing ? `${improvement.name} is changed` : `The steading gains ${improvement.name}`);
    draft.tell(ruleOf(improvement).gist);
  });
}

export function loseImprovement(draft: Draft, improvement: Improvement): void {
  tellingSize(draft, () => {
    draft.remove("improvements", improvement);
    draft.change(`The steading loses ${improvement.name}`);
  });
}
