import { GOLD } from "../../domain/campaign/characters.ts";
import type { Draft } from "../../domain/engine/draft.ts";
import { LIMITS } from "../../domain/limits.ts";
import { type Character, LEVELS } from "../../domain/rows/campaign.ts";
import type { Turn } from "../../domain/rows/winter-turn.ts";
import { assetsOf } from "../../domain/winter-turn/assets.ts";
import { benefitsOf, penaltiesOf } from "../../domain/winter-turn/benefits.ts";
import { xp } from "../../domain/winter-turn/levels.ts";
import { owedBy } from "../../domain/winter-turn/obligations.ts";
import { peopleOf, standingOf } from "../../domain/winter-turn/people.ts";
import { goldChangeIn } from "../../domain/winter-turn/purse.ts";
import { goldChangeText } from "../../domain/winter-turn/spring-summary.ts";
import { hasBegun, isFinished } from "../../domain/winter-turn/winters.ts";
import { gp, signed } from "../../domain/words.ts";
import { control } from "../control.ts";
import { code, joined, namedLine, type Text } from "../markup.ts";
import type { Field, Form, Frame, View } from "../message.ts";
import { intoPages } from "../pages.ts";
import { addToStoryButton } from "../paragraph.ts";
import { correctionButtons, renameButtons } from "./corrections.ts";
import { assetFacts } from "./sheet.ts";

export const sendNewcomer = control("turn-newcomer");

export const newcomerForm: Form = {
  id: sendNewcomer(),
  title: "Who is spending the winter?",
  fields: [
    { key: "name", label: "Name", hint: "Your character's name", maxLength: LIMITS.nameLength },
    { key: "level", label: "Level", hint: `From ${LEVELS.min} to ${LEVELS.max}` },
    { key: "gold", label: "Gold", hint: `What they hold now, in whole gp. It can be ${GOLD.min}` },
  ],
};

/** It fits in one embed with the longest story. */
const LIST_LENGTH = 600;

const rest = (more: number): Text[] => (more > 0 ? [`and ${more} more, on /character sheet`] : []);

function list(name: string, lines: readonly Text[]): Field {
  const [shown = []] = intoPages(lines, LIST_LENGTH);
  return { name, value: joined([...shown, ...rest(lines.length - shown.length)]) };
}

/** Two such lines leave room on a phone for the choice under them. */
const ROLL_CALL_LENGTH = 160;

function rollCall(name: string, entries: readonly (readonly [name: string, facts: string])[]): Text {
  const [shown = []] = intoPages(
    entries.map(([each, facts]) => `${each} (${facts})`),
    ROLL_CALL_LENGTH,
  );
  return namedLine(
    name,
    entries.length > 0 ? joined([...shown, ...rest(entries.length - shown.length)], ", ") : "none",
  );
}

const sheet = ({ draft }: View, hero: Character): Text[] => [
  rollCall(
    "People",
    peopleOf(draft, hero).flatMap((person) => (person.dead ? [] : [[person.name, standingOf(person)] as const])),
  ),
  rollCall(
    "Assets",
    assetsOf(draft, hero).map((asset) => [asset.name, assetFacts(asset)]),
  ),
];

function toCopyBack({ draft }: View, hero: Character, turn: Turn): Field[] {
  const inForce = [...benefitsOf(draft, hero), ...penaltiesOf(draft, hero)];
  const change = goldChangeIn(draft, turn);
  const net = [
    `Gold: ${goldChangeText(change)} this winter`,
    ...(turn.partyXp > 0 ? [`+${xp(turn.partyXp)} for everyone`] : []),
  ];
  const rules = inForce.map(({ name, text }) => namedLine(name, text));
  const avrae =
    change === 0 ? [] : [{ name: "To paste into Avrae", value: code(`!game coinpurse ${signed(change)}gp`) }];
  return [
    { name: "Copy to your sheet", value: joined(net) },
    ...avrae,
    ...(rules.length > 0 ? [list("In force", rules)] : []),
  ];
}

/** A turn opens on the sheet, with buttons to correct it, and ends on what to copy back. */
export const turnFrame: Frame = (view, { id }, question) => {
  const turn = view.draft.need("turns", id);
  const hero = view.draft.need("characters", turn.characterId);
  const owed = owedBy(view.draft, hero);
  const purse: Field[] = [
    { name: "Gold", value: gp(hero.gold), inline: true },
    ...(owed > 0 ? [{ name: "Owed", value: `${gp(owed)} in /inbox`, inline: true }] : []),
  ];
  if (question && !hasBegun(turn)) return { fields: purse, body: sheet(view, hero), rows: [correctionButtons(id)] };
  const naming = renameButtons(view, id);
  if (question) return { fields: purse, rows: [naming] };
  const rows = [[...naming, addToStoryButton(id)]];
  const { open } = view.draft.need("winters", turn.winterId);
  const footer = open ? "Turn over. Spring comes when the GM ends the winter." : "Turn over";
  return { fields: [...purse, ...toCopyBack(view, hero, turn)], rows, footer, final: !open };
};

export function whyTurnStopped(draft: Draft, id: string): string | undefined {
  const turn = draft.need("turns", id);
  const isOvertaken = !isFinished(turn) && !draft.need("winters", turn.winterId).open;
  return isOvertaken ? "Spring came first, and ended this turn where it stood." : undefined;
}
