import type { Draft } from "../../domain/engine/draft.ts";
import { BLUEPRINTS } from "../../domain/steading/blueprints.ts";
import {
  allChecklists,
  type Checklist,
  isReady,
  isTickable,
  isUnderWay,
  progressOf,
  projectFor,
  workLeft,
} from "../../domain/steading/checklists.ts";
import { builtOf, IMPROVEMENTS, ruleOf } from "../../domain/steading/improvements.ts";
import { PULL_TOGETHER } from "../../domain/steading/moves/pull-together.ts";
import { described, isMet, type Need, ticksOn, timesOf } from "../../domain/steading/needs.ts";
import { type Mark, marksOn } from "../../domain/steading/projects.ts";
import { rewardWords } from "../../domain/steading/rewards.ts";
import { listed } from "../../domain/words.ts";
import { bold, namedLine, small, type Text } from "../markup.ts";
import type { Button, Message, Select } from "../message.ts";
import { MAX } from "../payload.ts";
import {
  dropProject,
  finishProject,
  markBoxes,
  offerMove,
  openPlanForm,
  pickProject,
  removeImprovement,
} from "./controls.ts";
import { packAnswers } from "./moves.ts";

const [TICKED, BLANK] = ["☑", "☐"];

/** An em space, which Discord keeps at the start of a line. */
const INDENT = "\u2003";

const stateOf = (draft: Draft, list: Checklist): string =>
  list.stands
    ? "Finished"
    : isReady(draft, list)
      ? "Ready to finish"
      : isUnderWay(list)
        ? progressOf(draft, list)
        : "Not begun";

export const projectLine = (draft: Draft, list: Checklist): Text => namedLine(list.name, stateOf(draft, list));

function projectMenu(draft: Draft, which: "book" | "plans", lists: readonly Checklist[]): Select[] {
  const choices = lists.slice(0, MAX.choices).map((list) => ({
    value: list.id,
    label: `${list.name} · ${stateOf(draft, list)}`,
    detail: list.book ? IMPROVEMENTS[list.book].gist : undefined,
  }));
  const placeholder = which === "book" ? "An improvement's checklist" : "A plan's checklist";
  return choices.length > 0 ? [{ id: pickProject(which), placeholder, choices }] : [];
}

export function projectsMessage(draft: Draft): Message {
  const all = allChecklists(draft);
  const [book, plans] = [all.filter((list) => list.book), all.filter((list) => !list.book)];
  const underWay = book.filter(isUnderWay).map((list) => projectLine(draft, list));
  return {
    game: "steading",
    title: "Projects",
    body: [
      "Each improvement has a checklist. The GM ticks what the story provides, and Pull Together does the work.",
      ...underWay,
    ],
    rows: [
      ...projectMenu(draft, "book", book),
      ...projectMenu(draft, "plans", plans),
      [{ id: openPlanForm(""), label: "Make a Plan (GM)" }],
    ],
  };
}

function needLines(draft: Draft, list: Checklist, need: Need, indent = ""): Text[] {
  if ("of" in need) {
    const parts = need.of.flatMap((part) => needLines(draft, list, part, indent + INDENT));
    return [`${indent}${isMet(draft, list.ticked, need) ? TICKED : BLANK} ${need.text}:`, ...parts];
  }
  const ticks = ticksOn(draft, list.ticked, need);
  const requires = need.requires ? `, with the ${IMPROVEMENTS[need.requires].title}` : "";
  return [`${indent}${TICKED.repeat(ticks)}${BLANK.repeat(timesOf(need) - ticks)} ${described(need)}${requires}`];
}

/** How a mark is named in the list that offers it. */
export const markValue = ({ box, count, ticks }: Mark): string => `${ticks ? "+" : "-"}${box.id}.${count}`;

function markMenu(draft: Draft, list: Checklist): Select[] {
  const choices = marksOn(draft, list).map((mark) => ({
    value: markValue(mark),
    label: `${mark.ticks ? "Tick" : "Untick"}: ${mark.box.text}`,
    detail: timesOf(mark.box) > 1 ? `To ${mark.count} of ${timesOf(mark.box)}` : undefined,
  }));
  const placeholder = list.book ? "Tick or untick (GM)" : "Tick or untick";
  return choices.length > 0 ? [{ id: markBoxes(list.id), placeholder, choices, max: choices.length }] : [];
}

function checklistButtons(draft: Draft, list: Checklist): Button[] {
  const { id, book } = list;
  const ready = isReady(draft, list);
  const standing = book && builtOf(draft, book);
  const working = offerMove(PULL_TOGETHER.id, packAnswers(PULL_TOGETHER, { project: id }));
  const buttons: (Button | false)[] = [
    workLeft(draft, list).length > 0 && {
      id: working,
      label: PULL_TOGETHER.title,
      tone: ready ? undefined : "primary",
    },
    standing
      ? { id: removeImprovement(standing.id), label: "Remove it (GM)", tone: "danger" }
      : {
          id: finishProject(id),
          label: ready ? "Finish it (GM)" : "Finish it anyway (GM)",
          tone: ready ? "primary" : undefined,
        },
    !book && { id: openPlanForm(id), label: "Edit (GM)" },
    !book && { id: dropProject(id), label: "Drop it (GM)", tone: "danger" },
  ];
  return buttons.filter((button) => button !== false);
}

function aboutLines(draft: Draft, { book, stands }: Checklist): Text[] {
  if (!book) return [];
  const standing = builtOf(draft, book);
  const reward = stands ? [] : rewardWords(book);
  return [
    (standing ? ruleOf(standing) : IMPROVEMENTS[book]).gist,
    ...(reward.length > 0 ? [small(`When finished: ${listed(reward)}.`)] : []),
    ...(book === "militia" && stands && !projectFor(draft, book)
      ? [small("GM, first tick the tactics that it already knows.")]
      : []),
  ];
}

export function checklistMessage(draft: Draft, list: Checklist): Message {
  const needs = isTickable(list) ? list.needs.flatMap((need) => needLines(draft, list, need)) : [];
  const inOrder = list.book && !list.stands && BLUEPRINTS[list.book].inOrder;
  return {
    game: "steading",
    title: list.name,
    body: [
      ...aboutLines(draft, list),
      bold(`${stateOf(draft, list)}${inOrder ? ". It goes in order." : ""}`),
      ...needs,
    ],
    rows: [...markMenu(draft, list), checklistButtons(draft, list)],
    live: { kind: "project", id: list.id },
  };
}

export const gonePlanMessage = (id: string): Message => ({
  game: "steading",
  title: "A plan",
  body: ["It is off the sheet: it was carried out, dropped or undone."],
  live: { kind: "project", id },
  final: true,
});
