import type { Option } from "../engine/question.ts";
import type { Roll } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import { rangeInWords, rangeLabel, rowAt, type Table } from "../engine/table.ts";
import type { Character } from "../rows/campaign.ts";
import type { Step } from "../rows/procedure.ts";
import { counted } from "../words.ts";
import { barToBond, barToLove, isHappilyMarried, marry, mendable, repair, trueLoveOf } from "./bonds.ts";
import { buyBonus, withBonus } from "./bonus.ts";
import { addEffect } from "./effects.ts";
import { pricesIn, turnScene } from "./hero.ts";
import { awardPartyXp } from "./levels.ts";
import { meet } from "./newcomers.ts";
import { leaveToGm } from "./obligations.ts";
import { bookTable, type Outcome, outcomesOf, passQuietly, rollOn, tableIn, touches } from "./outcomes.ts";
import { bonded, peopleOf, ROLES, setDependent } from "./people.ts";
import { complication } from "./personal-complications.ts";
import { pick } from "./targets.ts";

interface Matter extends Outcome {
  /** Why the hero cannot take it, and must take a lesser row. */
  barred?(scene: Scene, hero: Character): string | undefined;
  /** What taking it would leave no way out of, in place of its gist. */
  foregone?(scene: Scene, hero: Character): string | undefined;
}

export const PERSONAL_MATTERS = bookTable<Matter>("personal-matters", "Personal Matters", [
  {
    range: [1, 11],
    title: "Nothing goes to plan",
    gist: "Roll on Personal Complications.",
    grade: "complication",
    play: (scene) => scene.next(complication()),
  },
  {
    range: [12, 13],
    title: "A kindred spirit",
    gist: "Gain a confidant.",
    opening: "Long talks by a neighbour's fire turn into real trust. Tell the table who they are.",
    play(scene, hero) {
      meet(scene, hero, "neighbour", "confidant");
    },
  },
  {
    range: [14, 15],
    title: "Mending and vows",
    gist: "Repair 1d3 threatened bonds, or marry a confidant or your true love.",
    ruling: "With nothing to repair and nobody to marry, take a lesser row.",
    barred: (scene, hero) =>
      waysToTend(scene, hero).every(({ barred }) => barred) ? "Nothing to repair, and nobody to marry" : undefined,
    foregone(scene, hero) {
      const [only, another] = [...betrothable(scene, hero, "confidant"), ...betrothable(scene, hero, "trueLove")];
      if (!only || threatenedBonds(scene, hero).length > 0) return undefined;
      return `With nothing to repair, you marry ${another ? "someone of your choosing" : only.name}.`;
    },
    opening: "For once you have time for the people who matter.",
    play(scene, hero) {
      const way = scene.ask("way", { prompt: "What do you do with it?", options: waysToTend(scene, hero) });
      if (way === "repair") {
        scene.next(repairs({ left: scene.roll("repairs", { label: "Repairs", dice: "1d3" }) }));
        return;
      }
      const spouse = pick(scene, "spouse", "Whom do you marry?", betrothable(scene, hero, way));
      if (!spouse) return;
      scene.tell(`You and ${spouse.name} say your vows.`);
      marry(scene, spouse);
    },
  },
  {
    range: [16, 17],
    title: "A new child",
    gist: "Gain a child, who is a parental bond and a dependent.",
    themes: ["pregnancy"],
    opening: "By birth or by adoption, you are about to be a parent.",
    play(scene, hero) {
      setDependent(scene, meet(scene, hero, "little one", "parental"), true);
    },
  },
  {
    range: [18, 19],
    title: "Well rested",
    gist: "Until next winter, each long rest gives temporary hit points of twice your level.",
    opening: "You sleep deeply and wake ready.",
    play(scene, hero) {
      scene.tell(`Each long rest now gives ${2 * hero.level} temporary hit points.`);
      addEffect(scene, hero, "rested");
    },
  },
  {
    range: [20, 21],
    title: "A change of heart",
    gist: "A bond, ideal or flaw changes, and the party gains a sixth of your level's XP.",
    opening: "The long nights leave you room to think, and you come out of them a little different.",
    play(scene, hero) {
      awardPartyXp(scene, hero);
      leaveToGm(scene, hero, "A bond, ideal or flaw is to be resolved and rewritten");
    },
  },
  {
    range: [22, Number.POSITIVE_INFINITY],
    title: "True love",
    gist: "Gain a true love. If you have one, the party gains a sixth of your level's XP.",
    ruling: "A threatened true love still counts. While grieving or lonely, take a lesser row.",
    grade: "love",
    barred: (scene, hero) => (trueLoveOf(scene, hero) ? undefined : barToLove(scene, hero)),
    caution(scene, hero, range) {
      const bar = barToLove(scene, hero);
      const instead = trueLoveOf(scene, hero) ? "gives party XP instead" : "only lets you pick a lesser one";
      return bar && `${bar} A result of ${rangeInWords(range)} ${instead}.`;
    },
    opening: "You duck into a doorway out of the sleet, and someone is already there.",
    play(scene, hero) {
      const love = trueLoveOf(scene, hero);
      if (love) {
        scene.tell(`You fall for ${love.name} all over again, and your joy lifts the whole company.`);
        awardPartyXp(scene, hero);
        return;
      }
      scene.tell("You have never met, and neither of you hurries off.");
      meet(scene, hero, "beloved", "trueLove");
    },
  },
]);

const threatenedBonds = (scene: Scene, hero: Character) =>
  peopleOf(scene, hero).flatMap((person) =>
    mendable(scene, person).map((bond) => ({
      id: `${person.id}/${bond}`,
      name: `${person.name} (${ROLES[bond]})`,
      mend: () => repair(scene, person, [bond]),
    })),
  );

/** A confidant who is also the hero's true love marries as a true love. */
const betrothable = (scene: Scene, hero: Character, bond: "confidant" | "trueLove") =>
  bonded(scene, hero, [bond]).filter(
    (person) => !barToBond(scene, person, "marriage") && (bond === "trueLove" || !person.trueLove),
  );

function waysToTend(scene: Scene, hero: Character): Option<"repair" | "confidant" | "trueLove">[] {
  const threatened = threatenedBonds(scene, hero).length;
  const [love] = betrothable(scene, hero, "trueLove");
  return [
    {
      id: "repair",
      label: "Repair 1d3 bonds",
      detail: `${counted(threatened, "bond")} can be repaired`,
      barred: threatened > 0 ? undefined : "No threatened bond can be repaired this way",
    },
    {
      id: "confidant",
      label: "Marry a confidant",
      detail: "They become a spouse instead",
      barred: betrothable(scene, hero, "confidant").length > 0 ? undefined : "No confidant is free to marry you",
    },
    {
      id: "trueLove",
      label: "Marry your true love",
      detail: `${love?.name} becomes your spouse as well`,
      barred: love ? undefined : "You have no unmarried true love",
    },
  ];
}

const repairs: (args: { left: number }) => Step = turnScene("repairs", (scene, hero, { left }: { left: number }) => {
  const bonds = threatenedBonds(scene, hero);
  if (bonds.length <= left) {
    for (const { mend } of bonds) mend();
    return;
  }
  pick(scene, "bond", `Which bond do you repair? You have time for ${left}.`, bonds)?.mend();
  if (left > 1) scene.next(repairs({ left: left - 1 }));
});

/** A sheet edited in mid-choice can bar the row that was taken. The player then chooses again. */
const takeRow = outcomesOf("matter", PERSONAL_MATTERS, (scene, hero, row: Matter): Step | undefined =>
  row.barred?.(scene, hero) ? thisOrLesser({ total: row.range[0] }) : undefined,
);

/** The table's veils strike a lesser row. A player's own do not, since everyone would see the gap. */
const thisOrLesser: (args: { total: number }) => Step = turnScene(
  "this-or-lesser",
  (scene, hero, { total }: { total: number }) => {
    const table: Table<Matter> = tableIn(scene, PERSONAL_MATTERS);
    const rolled = rowAt(table, total);
    const lesser = table.rows.filter((row) => row.range[1] < total && !touches(row, scene.settings.veils));
    const optionFor = (row: Matter) => ({
      id: `${row.range[0]}`,
      detail: row.foregone?.(scene, hero) ?? row.gist,
      barred: row.barred?.(scene, hero),
    });
    // A GM's table may leave only rows that are barred, would force a wedding, or could be veiled by the player.
    const isNoWayOn = (row: Matter) => row.barred?.(scene, hero) || row.foregone?.(scene, hero);
    const cornered = isNoWayOn(rolled) && lesser.every((row) => isNoWayOn(row) || row.themes?.length);
    const taken = scene.ask("row", {
      prompt: rolled.barred?.(scene, hero) ? "Which lesser result do you take?" : "Take this result, or a lesser one?",
      options: [
        { ...optionFor(rolled), label: rolled.title, tone: "primary" },
        ...lesser
          .toReversed()
          .map((row) => ({ ...optionFor(row), label: `${rangeLabel(row.range)}: ${row.title}`, listed: true })),
        ...(cornered ? [{ id: "none", label: "Let it pass" }] : []),
      ],
      listLabel: "Take a lesser result",
    });
    if (taken === "none") return passQuietly(scene);
    if (Number(taken) < rolled.range[0]) scene.aside("You settle for a lesser result.");
    takeRow(scene, Number(taken));
  },
);

const rollFor = (scene: Scene, hero: Character, advantage = false): Roll => ({
  dice: "1d20",
  edge: advantage || isHappilyMarried(scene, hero) ? "advantage" : undefined,
});

export const rollPersonalMatters = turnScene(
  "roll-matters",
  (scene, hero, { bonus, advantage }: { bonus: number; advantage: boolean }) => {
    const total = rollOn(scene, hero, PERSONAL_MATTERS, withBonus(rollFor(scene, hero, advantage), bonus));
    if (total !== undefined) scene.next(thisOrLesser({ total }));
  },
);

export const personalMatters = turnScene("personal-matters", (scene, hero) => {
  const quoted = { complication: ["complication"], [barToLove(scene, hero) ? "top result" : "true love"]: ["love"] };
  const [table, price] = [tableIn(scene, PERSONAL_MATTERS), pricesIn(scene).personalStep];
  const bonus = buyBonus(scene, hero, { table, roll: rollFor(scene, hero), price, quoted });
  scene.next(rollPersonalMatters({ bonus, advantage: false }));
});
