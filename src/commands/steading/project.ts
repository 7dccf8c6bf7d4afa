import { Refusal } from "../../domain/refusal.ts";
import type { Project } from "../../domain/rows/steading.ts";
import { allChecklists, type Checklist, checklistOf, findChecklist } from "../../domain/steading/checklists.ts";
import { openNote } from "../../domain/steading/cues.ts";
import { tieUp } from "../../domain/steading/loose-ends.ts";
import { PASTE_LENGTH } from "../../domain/steading/pasted.ts";
import { dropPlan, makePlan } from "../../domain/steading/plans.ts";
import { finish, mark, marksOn, tickLooseEnd } from "../../domain/steading/projects.ts";
import { oneLine } from "../../domain/typed.ts";
import { bestNamed } from "../../domain/words.ts";
import {
  dropProject,
  finishProject,
  markBoxes,
  openPlanForm,
  pickProject,
  settleLooseEnd,
  showChecklist,
  showProjects,
  submitPlanForm,
} from "../../views/steading/controls.ts";
import { planForm } from "../../views/steading/forms.ts";
import { checklistMessage, gonePlanMessage, markValue, projectsMessage } from "../../views/steading/projects.ts";
import { steadingNews } from "../../views/steading/stats.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import type { Draw } from "../framework/game.ts";
import { flag, text } from "../framework/options.ts";
import { inPlace, overtaken, post, postPrivately, publish, type Shown } from "../framework/reply.ts";
import { showInbox } from "../inbox.ts";
import { nameAmong } from "./names.ts";

const PLANNING = "make, change or drop a plan";
const FINISHING = "finish a project";

const shown = (ctx: Context, id: string) => checklistMessage(ctx.view.draft, checklistOf(ctx.view.draft, id));

export const drawChecklist: Draw = (ctx, id) => ({
  message: findChecklist(ctx.draft, id) ? shown(ctx, id) : gonePlanMessage(id),
});

function named(ctx: Context, name: string): Checklist {
  const [found, another] = bestNamed(allChecklists(ctx.draft), name);
  if (found && !another) return found;
  throw new Refusal(
    `No one improvement or plan is called "${name}". Pick one from the list. To Make a Plan, the GM gives its steps too.`,
  );
}

function finishNow(ctx: Context, list: Checklist): Shown {
  ctx.requireGm(FINISHING);
  finish(ctx.draft, list);
  return post(steadingNews(ctx.view.draft));
}

function plan(ctx: Context, name: string, steps: string): Shown {
  ctx.requireGm(PLANNING);
  return post(shown(ctx, makePlan(ctx.draft, name, steps).id));
}

function planForGm(ctx: Context, id: string): Project {
  ctx.requireGm(PLANNING);
  return ctx.draft.need("projects", checklistOf(ctx.draft, id).id);
}

export const project = action({
  description: "Show an improvement's checklist, or Make a Plan. With no name, list them all",
  options: {
    name: nameAmong("An improvement or a plan", ({ draft }) => allChecklists(draft)),
    steps: text("Make a Plan: what it will take, with a semicolon between steps (GM)", PASTE_LENGTH),
    finish: flag("Finish it now, whatever it lacks, and apply what it gives (GM)"),
  },
  run(ctx, { name, steps, finish: finishing }) {
    if (!name && (steps || finishing)) throw new Refusal("Say which project in the name option.");
    if (!name) return postPrivately(projectsMessage(ctx.view.draft));
    if (steps && finishing) throw new Refusal("Give a plan its steps, or finish it, but not both at once.");
    if (steps) return plan(ctx, name, steps);
    const list = checklistOf(ctx.draft, ctx.draft.recorder.searching(() => named(ctx, name)).id);
    return finishing ? finishNow(ctx, list) : post(shown(ctx, list.id));
  },
});

function markByHand(ctx: Context, list: Checklist): Shown {
  const { draft } = ctx;
  const marks = marksOn(draft, list).filter((each) => ctx.picked().includes(markValue(each)));
  if (list.book) ctx.requireGm("tick an improvement's checklist");
  if (marks.some(({ box }) => box.work)) ctx.requireGm("tick a Pull Together without rolling it");
  if (marks.length < ctx.picked().length) return overtaken("That checklist has changed.", shown(ctx, list.id));
  if (new Set(marks.map(({ box }) => box)).size < marks.length) throw new Refusal("Tick a box or untick it, not both.");
  mark(draft, list, marks);

  const news = steadingNews(ctx.view.draft);
  if (!findChecklist(draft, list.id)) return publish(ctx, news);
  const onlyTicks = draft.story.length === marks.length;
  if (onlyTicks) return publish(ctx, shown(ctx, list.id));
  return { ...inPlace(shown(ctx, list.id)), followUp: { message: news } };
}

export const projectHandlers: Handler[] = [
  on(showProjects, (ctx) => postPrivately(projectsMessage(ctx.view.draft))),

  on(pickProject, (ctx, _list) => postPrivately(shown(ctx, ctx.picked()[0] ?? ""))),

  on(showChecklist, (ctx, id) => postPrivately(shown(ctx, id))),

  on(markBoxes, (ctx, id) => markByHand(ctx, checklistOf(ctx.draft, id))),

  on(finishProject, (ctx, id) => finishNow(ctx, checklistOf(ctx.draft, id))),

  on(dropProject, (ctx, id) => {
    dropPlan(ctx.draft, planForGm(ctx, id));
    return post(steadingNews(ctx.view.draft));
  }),

  on(openPlanForm, (ctx, id) => {
    ctx.requireGm(PLANNING);
    return { form: planForm(id ? planForGm(ctx, id) : undefined) };
  }),

  on(submitPlanForm, (ctx, id) => {
    const name = id ? planForGm(ctx, id).name : oneLine("The name", ctx.typed("name"));
    if (!id && ctx.draft.named("projects", name, { book: null })) {
      throw new Refusal(`There is a plan called ${name} already. Pick another name, or edit that one.`);
    }
    return plan(ctx, name, ctx.typed("steps"));
  }),

  on(settleLooseEnd, (ctx, id, how) => {
    ctx.requireGm("deal with that");
    const looseEnd = openNote(ctx.draft, "looseEnds", id);
    if (how === "tick") {
      tickLooseEnd(ctx.draft, looseEnd);
      return post(steadingNews(ctx.view.draft));
    }
    tieUp(ctx.draft, looseEnd);
    ctx.file({ secret: true });
    return showInbox(ctx);
  }),
];
