import type { Draft } from "../../domain/engine/draft.ts";
import { LIMITS } from "../../domain/limits.ts";
import { HERD_AGES, type Improvement, METALS, type RosterEntry } from "../../domain/rows/steading.ts";
import { dateOf } from "../../domain/steading/calendar.ts";
import { projectsUnderWay, tacticsKnown } from "../../domain/steading/checklists.ts";
import { ruleOf, sizeOf } from "../../domain/steading/improvements.ts";
import { MUSTER_BOONS } from "../../domain/steading/moves/muster.ts";
import { whenReminded } from "../../domain/steading/reminders.ts";
import { onRoster, ROSTER_KINDS, type Roster } from "../../domain/steading/roster.ts";
import { lacksStartingSheet } from "../../domain/steading/starting-sheet.ts";
import { DEBILITY_EFFECTS, steadingSheet } from "../../domain/steading/steading.ts";
import { knownThreats } from "../../domain/steading/threats.ts";
import { hoardText } from "../../domain/steading/treasury.ts";
import { unfinishedSeason } from "../../domain/steading/under-way.ts";
import { capitalised, counted, listed } from "../../domain/words.ts";
import { bold, joined, md, namedLine, small, type Text } from "../markup.ts";
import type { Button, Field, Message, View } from "../message.ts";
import { intoPages, turnTo } from "../pages.ts";
import { MAX } from "../payload.ts";
import {
  goToSeason,
  openNamesForm,
  showGuide,
  showProjects,
  startAsBook,
  turnSteadingPage,
  turnThreats,
} from "./controls.ts";
import { duesOf, friendButton, nextStep } from "./dues.ts";
import { moveMenu, seasonalButtons } from "./moves.ts";
import { projectLine } from "./projects.ts";
import { outlookField, statFields } from "./stats.ts";
import { threatLine } from "./threats.ts";

/** What the lists may take of one page, beside the stats that every page shows. */
const PAGE = { length: 2500, lines: 40 } as const;

const entryLine = ({ name, note }: Pick<RosterEntry, "name" | "note">): Text =>
  note ? namedLine(name, note) : bold(name);

/** The letters in one run of names. With what parts them, it must fit one field. */
const RUN_LENGTH = 900;

/** Bare names run on, which keeps the sheet's buttons within reach on a phone. */
function rosterLines(draft: Draft, roster: Roster): Text[] {
  const { bare = [], noted = [] } = Object.groupBy(onRoster(draft, roster), ({ note }) => (note ? "noted" : "bare"));
  const names = bare.map(({ name }) => name);
  const runs = names.length > 0 ? intoPages(names, RUN_LENGTH) : [];
  return [...runs.map((run) => joined(run, " · ")), ...noted.map(entryLine)];
}

function friendshipLines(view: View): Text[] {
  const times = new Map<string, number>();
  for (const { memberId, residentId } of view.draft.all("friendships")) {
    const resident = view.draft.need("residents", residentId);
    const pair = `${view.nameOf(memberId)} grew closer to ${resident.name}`;
    if (resident.lostIn === null) times.set(pair, (times.get(pair) ?? 0) + 1);
  }
  return [...times].map(([pair, count]) => (count > 1 ? `${pair} (${count} winters)` : pair));
}

function improvementLine(draft: Draft, improvement: Improvement): Text {
  const { name, book } = improvement;
  const { herd } = steadingSheet(draft);
  const tactics = book === "militia" ? tacticsKnown(draft).map(({ text }) => text.toLowerCase()) : [];
  const state = [
    book === "herd" &&
      `${listed(HERD_AGES.filter((age) => age === "horses" || herd[age] > 0).map((age) => counted(herd[age], age.slice(0, -1))))}.`,
    tactics.length > 0 && `It knows ${listed(tactics)}.`,
  ];
  return namedLine(name, [...state, ruleOf(improvement).gist].filter(Boolean).join(" "));
}

function treasuryLines(draft: Draft): Text[] {
  const { treasury } = steadingSheet(draft);
  const hoards = METALS.map((metal) => namedLine(capitalised(metal), hoardText(treasury[metal])));
  const isEmpty = METALS.every((metal) => Object.values(treasury[metal]).every((count) => count === 0));
  return isEmpty ? ["Empty"] : hoards;
}

function listsOf(view: View): Record<string, Text[]> {
  const { draft } = view;
  const lines = (roster: Roster) => rosterLines(draft, roster);
  const lost = ROSTER_KINDS.flatMap((roster) => draft.all(roster)).filter(({ lostIn }) => lostIn !== null);
  return {
    Improvements: draft.all("improvements").map((each) => improvementLine(draft, each)),
    Projects: projectsUnderWay(draft).map((list) => projectLine(draft, list)),
    Threats: knownThreats(draft).map((threat) => threatLine(threat, LIMITS.remarkLength)),
    Resources: lines("resources"),
    Fortifications: lines("fortifications"),
    Assets: lines("steadingAssets"),
    Treasury: treasuryLines(draft),
    Residents: lines("residents"),
    Neighbours: lines("neighbours"),
    Relationships: friendshipLines(view),
    Reminders: draft.all("reminders").map((each) => `${each.name} (${whenReminded(each)})`),
    Lost: lost
      .sort((a, b) => Number(b.lostIn) - Number(a.lostIn))
      .map((each) => md`${entryLine(each)} (year ${Number(each.lostIn)})`),
  };
}

function inPages(lists: Record<string, Text[]>): Field[][] {
  const pages: Field[][] = [];
  const room = { length: 0, lines: 0 };
  for (const [name, list] of Object.entries(lists).filter(([, lines]) => lines.length > 0)) {
    for (const [part, lines] of intoPages(list, MAX.fieldValue).entries()) {
      const value = joined(lines);
      if (value.source.length > room.length || lines.length > room.lines) {
        pages.push([]);
        Object.assign(room, PAGE);
      }
      pages.at(-1)?.push({ name: part === 0 ? name : `${name}, continued`, value });
      room.length -= value.source.length;
      room.lines -= lines.length;
    }
  }
  return pages;
}

function inForce({ draft }: View): Field[] {
  const { debilities, blessed, favoured, muster, mildWinterId } = steadingSheet(draft);
  const marks = debilities.map((each) => entryLine({ name: capitalised(each), note: DEBILITY_EFFECTS[each] }));
  const lasting = muster.filter((id) => !MUSTER_BOONS[id].take).map((id) => MUSTER_BOONS[id].title);
  const boons = [
    ...(blessed ? [entryLine({ name: "Tor's blessing", note: "+1 to Pull Together, and two weather rolls" })] : []),
    ...(muster.length > 0 ? [namedLine("A muster", lasting.join(" · ") || "It holds")] : []),
    ...(favoured ? [namedLine("Advantage", "On the next +Fortunes roll")] : []),
    ...(mildWinterId ? [entryLine({ name: "A mild winter", note: "Each player may name one resident" })] : []),
  ];
  return [
    ...(marks.length > 0 ? [{ name: "Debilities", value: joined(marks) }] : []),
    ...(boons.length > 0 ? [{ name: "In force", value: joined(boons) }] : []),
  ];
}

const WAYS_IN: readonly Button[] = [
  { id: showProjects(), label: "Projects" },
  { id: openNamesForm(), label: "Add names" },
  { id: turnThreats(0), label: "Threats" },
  { id: showGuide(), label: "All commands" },
];

/** The players' view, whoever asks. */
export function sheetMessage(view: View, page = 0): Message {
  const { draft } = view;
  const steading = steadingSheet(draft);
  const { name, season, year, mildWinterId } = steading;
  const isOpen = unfinishedSeason(draft) !== undefined;
  const lists = turnTo(inPages(listsOf(view)), page, turnSteadingPage);
  const dues = duesOf(draft, "elsewhere");
  const buttons: Button[] = isOpen
    ? [{ id: goToSeason(), label: "Go to the open choice", tone: "primary" }]
    : dues.map(({ button }) => button);
  return {
    game: "steading",
    title: name,
    body: [season ? dateOf({ season, year }) : "No season yet", ...(isOpen ? [] : [small(nextStep(steading))])],
    fields: [
      ...statFields(draft),
      { name: "Size", value: capitalised(sizeOf(draft)), inline: true },
      ...dues,
      ...inForce(view),
      outlookField(draft),
      ...lists.shown,
    ],
    footer: lists.footer,
    rows: [
      [...buttons, ...(mildWinterId ? [friendButton(mildWinterId)] : []), ...seasonalButtons(draft)],
      moveMenu(draft),
      [
        ...WAYS_IN,
        ...(lacksStartingSheet(draft) ? [{ id: startAsBook(), label: "Start with Stonetop's sheet (GM)" }] : []),
      ],
      lists.buttons,
    ],
  };
}
