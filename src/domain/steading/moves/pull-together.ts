import type { Draft } from "../../engine/draft.ts";
import { defineScene } from "../../engine/procedure.ts";
import type { Scene } from "../../engine/scene.ts";
import type { Step } from "../../rows/procedure.ts";
import { WORK_COST } from "../../rows/steading.ts";
import { listed } from "../../words.ts";
import {
  allChecklists,
  type Checklist,
  checklistOf,
  findChecklist,
  lackingBefore,
  projectOf,
  workLeft,
} from "../checklists.ts";
import { lowerFortunes } from "../fortunes.ts";
import { hasBuilt, IMPROVEMENTS, sizeOf } from "../improvements.ts";
import { leaveWithGm } from "../loose-ends.ts";
import type { Box } from "../needs.ts";
import { type PickRule, pickOne } from "../picks.ts";
import { finishIfReady, tick } from "../projects.ts";
import { disadvantage } from "../rolls.ts";
import { changeStat, steadingSheet } from "../steading.ts";
import { MOVE_PROCEDURE } from "./making.ts";
import { rolledMove, TROUBLE } from "./move.ts";
import { ifDiminished, ifTown } from "./recurring.ts";

const TITLE = "Pull Together";

/** The box that the work is for. Work on anything else has neither. */
type Job = { readonly project: string | null; readonly box: string | null };

interface Terms {
  readonly cost: number | null;
  readonly herd: boolean;
}

const titleFor = (list: Checklist | undefined): string => (list ? `${TITLE}: ${list.name}` : TITLE);

const finishing = defineScene("steading.pull-together.finish", (scene, { project }: { project: string }) =>
  finishIfReady(scene, project),
);

/** Ticks the job's box, and gives the scene that finishes its project once any price is paid. */
function done(draft: Draft, { project, box }: Job): Step[] {
  if (!project || !box) return [];
  tick(draft, project, box);
  return [finishing({ project })];
}

/** Leaves the GM a note, with the job's box to tick from it if `withBox`. */
function tellGm(draft: Draft, { project, box }: Job, advice: string, withBox = false): void {
  const list = project ? findChecklist(draft, project) : undefined;
  const open = withBox && list && workLeft(draft, list).some(({ id }) => id === box);
  leaveWithGm(draft, titleFor(list), advice, open ? { projectId: projectOf(draft, list).id, box } : undefined);
}

const PRICES: Record<string, PickRule<Job>> = {
  fortunes: {
    title: "Fortunes -1",
    gist: "It is done, while other things are left undone.",
    take(draft, job, next) {
      const afterwards = done(draft, job);
      next(...lowerFortunes(draft), ...afterwards);
    },
  },
  badly: {
    title: "Done badly",
    gist: "It is done, and it is rough work.",
    take: (draft, job, next) => next(...done(draft, job)),
  },
  consequence: {
    title: "A consequence",
    gist: "It is done, and the GM says what comes of it.",
    take(draft, job, next) {
      next(...done(draft, job));
      tellGm(draft, job, "The work is done, with a consequence. Say what it is.");
    },
  },
  further: {
    title: "A further cost",
    gist: "It is not done until you meet a cost that the GM names.",
    take: (draft, job) => tellGm(draft, job, "Name a further cost. The work is done once it is met.", true),
  },
};

const pickPrice = defineScene("steading.pull-together.price", (scene, job: Job) => {
  pickOne(scene, "price", { prompt: "Pick what the work costs.", from: PRICES, args: job });
});

const jobOf = ({ project, box }: Partial<Job>): Job => ({ project: project ?? null, box: box ?? null });

const isAllowed = (draft: Draft, { requires }: Box): boolean => !requires || hasBuilt(draft, requires);

/** The militia's tactics are a choice. Any other project's work is taken as it comes. */
function candidates(draft: Draft, list: Checklist): Box[] {
  const left = workLeft(draft, list).filter((box) => isAllowed(draft, box));
  return list.book === "militia" ? left : left.slice(0, 1);
}

function surplusFor(box: Box | undefined, { cost, herd }: Terms): number {
  const whole = cost ?? box?.work?.surplus ?? 0;
  return herd ? Math.ceil(whole / 2) : whole;
}

function whyUnaffordable(draft: Draft, cost: number): string | undefined {
  const { surplus } = steadingSheet(draft);
  return cost > surplus ? `The work takes ${cost} Surplus, and the steading has ${surplus}.` : undefined;
}

function whyNotOn(draft: Draft, list: Checklist, isGm: boolean): string | undefined {
  const [box] = candidates(draft, list);
  if (!box) {
    const required = workLeft(draft, list)[0]?.requires;
    if (required) return `What is left to work on needs the ${IMPROVEMENTS[required].title}.`;
    return `${list.name} has no Pull Together left to make. /steading project shows how it stands.`;
  }
  // Two at once could both pay for the same box.
  if (draft.all("procedures", { ...MOVE_PROCEDURE, open: true, title: titleFor(list) }).length > 0) {
    return `A Pull Together for ${list.name} is still being played. Finish that first: it is in someone's /inbox.`;
  }
  const lacking = isGm ? [] : lackingBefore(draft, list, box).map(({ text }) => text.toLowerCase());
  if (lacking.length === 0) return undefined;
  return `${list.name} goes in order, and first needs ${listed(lacking)}. The GM ticks those in /steading project.`;
}

function chooseBox(scene: Scene, list: Checklist): Box | undefined {
  const boxes = candidates(scene, list);
  if (boxes.length < 2) return boxes[0];
  const options = [...boxes.map(({ id, text }) => ({ id, label: text })), { id: "none", label: "Not now" }];
  const picked = scene.ask("tactic", { prompt: "Which tactic does the militia drill?", options });
  return boxes.find(({ id }) => id === picked);
}

function payFor(scene: Scene, box: Box | undefined, terms: Terms): void {
  const time = box?.work?.time;
  if (box) scene.tell(`${box.text}${time ? `: it takes ${terms.herd ? "half " : ""}${time}` : ""}.`);
  if (terms.herd) scene.aside("The horses halve the time, and the cost, rounded up.");
  const cost = surplusFor(box, terms);
  if (cost > 0) changeStat(scene, "surplus", -cost);
}

export const PULL_TOGETHER = rolledMove({
  id: "pull-together",
  title: TITLE,
  gist: "Set the steading to work, on a project or any shared task",
  details: {
    project: {
      kind: "subject",
      label: "For a project",
      description: "The project that it is for: its cost is spent, and its box ticked",
      noun: "project with a Pull Together left",
      whenNone: "/steading project lists them all.",
      among: (draft: Draft) => allChecklists(draft).filter((list) => workLeft(draft, list).length > 0),
    },
    cost: {
      kind: "number",
      label: "Surplus spent",
      description: "The Surplus that it costs (the project's own, or else none, if left out)",
      bounds: WORK_COST,
    },
    herd: {
      kind: "flag",
      label: "With the horses",
      description: "The herd helps, for half the time and cost",
      needs: ["herd"],
    },
  },
  subject: (draft, { project }) => (project ? findChecklist(draft, project)?.name : undefined),
  objection(draft, given, { isGm }) {
    const list = given.project ? checklistOf(draft, given.project) : undefined;
    const cost = surplusFor(list && candidates(draft, list)[0], given);
    return (list && whyNotOn(draft, list, isGm)) ?? whyUnaffordable(draft, cost);
  },
  stat: "population",
  rollKey: "pull",
  factors: (draft) => [
    steadingSheet(draft).blessed && { amount: 1, label: "Tor's blessing" },
    ifTown(draft),
    sizeOf(draft) === "hamlet" && disadvantage("being a hamlet"),
    ifDiminished(draft),
  ],
  picks: { "What the work can cost": PRICES },
  first(scene, given): Pick<Job, "box"> | null {
    const list = given.project ? findChecklist(scene, given.project) : undefined;
    const box = list && chooseBox(scene, list);
    const hitch = given.project && !box ? "The work is called off." : whyUnaffordable(scene, surplusFor(box, given));
    if (hitch) {
      scene.tell(`${hitch} Nothing is spent.`);
      return null;
    }
    payFor(scene, box, given);
    return { box: box?.id ?? null };
  },
  strongHit: {
    title: "Done",
    gist: "Many hands see the work through.",
    follow: (scene, job) => scene.next(...done(scene, job)),
  },
  weakHit: {
    title: "Done, at a cost",
    gist: "The roller picks the cost.",
    follow: (scene, job) => scene.next(pickPrice(jobOf(job))),
  },
  miss: {
    title: TROUBLE.title,
    gist: TROUBLE.gist,
    follow: (scene, job) => tellGm(scene, jobOf(job), TROUBLE.forGm, true),
  },
});
