import type { Draft } from "../../engine/draft.ts";
import { defineScene } from "../../engine/procedure.ts";
import type { Term } from "../../engine/roll.ts";
import type { Scene } from "../../engine/scene.ts";
import { type Range, rangeLabel, rowAt, type Table, table } from "../../engine/table.ts";
import type { Fact, Step } from "../../rows/procedure.ts";
import type { BookImprovement } from "../../rows/steading.ts";
import type { Bounds } from "../../typed.ts";
import { capitalised } from "../../words.ts";
import { leaveWithGm } from "../loose-ends.ts";
import type { PickRule } from "../picks.ts";
import { MISS, STRONG_HIT, WEAK_HIT } from "../results.ts";
import { edgeNotes, type Factor, factorsIn, reasonsFor, rollWith, type SeasonTerms } from "../rolls.ts";
import { type Stat, spendFavour, steadingSheet, suffers } from "../steading.ts";

export type Facts = Readonly<Record<string, Fact>>;

interface Asked {
  /** A few words for a button or a list. */
  readonly label: string;
  /** For the command's option. */
  readonly description: string;
}

export interface YesOrNo extends Asked {
  readonly kind: "flag";
  /** It is asked only of a steading with one of these. */
  readonly needs?: readonly BookImprovement[];
  /** The answer if none is given. It sees the details before it. */
  usual?(draft: Draft, given: Facts): boolean;
}

export interface Amount extends Asked {
  readonly kind: "number";
  readonly bounds: Bounds;
  readonly required?: true;
}

export interface Subject extends Asked {
  readonly kind: "subject";
  readonly noun: string;
  readonly whenNone: string;
  among(draft: Draft): readonly { readonly id: string; readonly name: string }[];
}

/** Something about a move that the sheet cannot know. It is an option of its command, and a control on its card. */
export type Detail = YesOrNo | Amount | Subject;
type Details = Readonly<Record<string, Detail>>;

type AnswerTo<D> = D extends YesOrNo
  ? boolean
  : D extends { required: true }
    ? number
    : D extends Amount
      ? number | null
      : string | null;

/** A move's details as they were answered, with what the GM put on its roll. */
export type Given<D extends Details = Record<never, never>> = {
  readonly [Name in keyof D]: AnswerTo<D[Name]>;
} & SeasonTerms;

interface Spec<D extends Details> {
  /** Its subcommand, and part of its scenes' names. */
  readonly id: string;
  readonly title: string;
  /** When it is made. With "(GM)" after it, it must fit Discord's 100 characters. */
  readonly gist: string;
  readonly gmOnly?: true;
  /** The improvement that brings it. */
  readonly needs?: BookImprovement;
  /** It has no subcommand of its own, and is made from the sheet or with `/steading move`. */
  readonly minor?: true;
  readonly oncePerSeason?: true;
  readonly details?: D;
  /** The lists that it picks from, by heading, for `/rules`. */
  readonly picks?: Readonly<Record<string, Readonly<Record<string, PickRule<never>>>>>;
  /** Why it cannot be made at all just now. */
  unavailable?(draft: Draft): string | undefined;
  /** Why it cannot be made like this. */
  objection?(draft: Draft, given: Given<D>, by: { readonly isGm: boolean }): string | undefined;
  /** What it is made on, to follow its title. */
  subject?(draft: Draft, given: Given<D>): string | undefined;
}

export interface Result<Args = never> {
  readonly title: string;
  readonly gist: string;
  /** What the GM is left to do, as a note in the inbox. */
  readonly forGm?: string;
  follow?(scene: Scene, args: Args): void;
}

export interface Move extends Spec<Details> {
  /** The scene that it starts with. */
  opening(given: Given): Step;
  /** For a move that is rolled. */
  readonly dice?: {
    readonly stat: RolledStat;
    readonly results: Table<Result & { readonly range: Range }>;
    factors(draft: Draft, given: Given): Factor[];
    missSpared(given: Given): string | undefined;
  };
}

/** A move with no roll. */
export function plainMove<const D extends Details = Record<never, never>>(
  spec: Spec<D> & { play(scene: Scene, given: Given<D>): void },
): Move {
  const opening = defineScene(`steading.${spec.id}.play`, (scene, given: Facts) => spec.play(scene, given as Given<D>));
  return { ...(spec as Spec<Details>), opening };
}

type RolledStat = Exclude<Stat, "surplus">;

interface RolledSpec<D extends Details, Noted extends Facts> extends Spec<D> {
  readonly stat: RolledStat;
  /** The stat's value, if not today's. */
  statAs?(draft: Draft): number;
  /** What else bears on the roll. */
  factors?(draft: Draft, given: Given<D>): readonly (Factor | false)[];
  /** What happens before the roll. What it gives is passed to the result, and null calls the move off. */
  first?(scene: Scene, given: Given<D>): Noted | null;
  /** Why a 6 or less counts as a 7-9, if it does. */
  missSpared?(given: Given<D>): string | undefined;
  readonly strongHit: Result<Given<D> & Noted>;
  readonly weakHit: Result<Given<D> & Noted>;
  /** Without one, the GM says what goes wrong. */
  readonly miss?: Result<Given<D> & Noted>;
  /** The roll's key on the tape, which half-played moves hold. */
  readonly rollKey?: string;
}

export const TROUBLE = {
  title: "Trouble",
  gist: "The roller marks XP, and the GM tells how it goes awry.",
  forGm: "The roll was a 6 or less. Say what goes wrong.",
} as const satisfies Result;

/** A stat, and whatever counts towards it on every roll. */
function statTerms(draft: Draft, stat: RolledStat, value: number): Term[] {
  const mustered = stat === "defenses" && steadingSheet(draft).muster.includes("defenses");
  return [
    { amount: value, label: capitalised(stat) },
    ...(mustered ? [{ amount: 1, label: "muster" }] : []),
    ...(stat === "prosperity" && suffers(draft, "lacking") ? [{ amount: -1, label: "lacking" }] : []),
  ];
}

/** A move that rolls 2d6 and a stat. */
export function rolledMove<const D extends Details = Record<never, never>, Noted extends Facts = Record<never, never>>(
  spec: RolledSpec<D, Noted>,
): Move {
  const { id, title, stat, rollKey = "roll" } = spec;
  const miss: Result<Given<D> & Noted> = spec.miss ?? TROUBLE;
  const results = table(title, [
    { ...miss, range: MISS },
    { ...spec.weakHit, range: WEAK_HIT },
    { ...spec.strongHit, range: STRONG_HIT },
  ]);
  const factors = (draft: Draft, given: Given<D>): Factor[] => [
    ...statTerms(draft, stat, spec.statAs?.(draft) ?? steadingSheet(draft)[stat]),
    ...(spec.factors?.(draft, given) ?? []).filter((factor) => factor !== false),
    ...factorsIn(given),
  ];

  const roll = defineScene(`steading.${id}`, (scene, facts: Facts) => {
    const args = facts as Given<D> & Noted;
    const bearing = factors(scene, args);
    for (const note of edgeNotes((edge) => scene.fix(edge, () => reasonsFor(edge, bearing)))) scene.aside(note);
    const total = scene.roll(rollKey, rollWith(bearing));
    const spared = total <= MISS[1] && spec.missSpared?.(args);
    if (spared) scene.aside(spared);
    const result = rowAt(results, spared ? WEAK_HIT[0] : total);
    scene.heading(`${result.title} (${rangeLabel(result.range)})`);
    scene.tell(result.gist);
    if (result.forGm) leaveWithGm(scene, scene.procedure.title, result.forGm);
    result.follow?.(scene, args);
  });

  const opening = defineScene(`steading.${id}.first`, (scene, facts: Facts) => {
    const noted = spec.first?.(scene, facts as Given<D>);
    if (noted !== null) scene.next(roll({ ...facts, ...noted, favoured: stat === "fortunes" && spendFavour(scene) }));
  });

  const missSpared = (given: Given) => spec.missSpared?.(given as Given<D>);
  return { ...(spec as Spec<Details>), opening, dice: { stat, results, factors, missSpared } };
}
