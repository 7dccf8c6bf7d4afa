import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { type PlanStep, type Project, WORK_COST } from "../rows/steading.ts";
import { oneLine, wholeNumber } from "../typed.ts";
import { counted, folded } from "../words.ts";
import { closeLooseEnds, removeProject } from "./building.ts";
import { bookNamed } from "./improvements.ts";
import { linesOf } from "./pasted.ts";

/** A step that speaks of Pull Together is one, and costs the Surplus that it names. */
function costIn(text: string): number | null {
  if (!/pull[ -]together/i.test(text)) return null;
  return wholeNumber("A Pull Together's cost", text.match(/(\d+)\s*surplus/i)?.[1] ?? "0", WORK_COST);
}

/** A step whose words are unchanged keeps its id, and so its tick. */
function stepsIn(draft: Draft, typed: string, old: readonly PlanStep[]): PlanStep[] {
  const lines = linesOf(typed);
  if (lines.length === 0 || lines.length > LIMITS.stepsInPlan) {
    throw new Refusal(`A plan takes 1 to ${LIMITS.stepsInPlan} steps, and that is ${lines.length}.`);
  }
  const unused = new Set(old);
  return lines.map((line) => {
    const text = oneLine("A step", line);
    const same = [...unused].find((step) => folded(step.text) === folded(text));
    if (same) unused.delete(same);
    return { id: same?.id ?? draft.newId(), text, cost: costIn(text) };
  });
}

/** Make a Plan, from the GM's typed steps. A plan of that name has its steps replaced. */
export function makePlan(draft: Draft, name: string, typedSteps: string): Project {
  if (bookNamed(name)) throw new Refusal(`${name} has the book's own checklist. Give your plan another name.`);
  const standing = draft.named("projects", name, { book: null });
  if (!standing && !draft.hasRoom("projects", LIMITS.plans, { book: null })) {
    throw new Refusal(`A steading has at most ${LIMITS.plans} plans at once. Finish or drop one first.`);
  }
  const plan = standing ?? draft.add("projects", { name, book: null, steps: [], ticked: [], rewarded: false });
  const steps = stepsIn(draft, typedSteps, plan.steps);
  const kept = (id: string) => steps.some((step) => step.id === id);
  for (const { id } of plan.steps) if (!kept(id)) closeLooseEnds(draft, plan, id);
  Object.assign(plan, { steps, ticked: plan.ticked.filter(kept) });
  draft.change(`${standing ? "A changed" : "A new"} plan, of ${counted(steps.length, "step")}: ${plan.name}`);
  return plan;
}

export function dropPlan(draft: Draft, plan: Project): void {
  removeProject(draft, plan);
  draft.change(`The plan is dropped: ${plan.name}`);
}
