import type { Draft } from "../engine/draft.ts";
import { Refusal } from "../refusal.ts";
import type { Challenge, Twist } from "../rows/village.ts";
import { signed } from "../words.ts";
import { moveTo, openChallenge, placeOf, requireNoRolls, villageOf } from "./challenge.ts";
import type { Metric } from "./metrics.ts";
import type { Worker } from "./party.ts";
import { adjust, type EventChoice } from "./rules.ts";
import { turnName, turnTitle } from "./turns.ts";

const UNSET = { metric: null, characterId: null, amount: 0, event: null };

/** The challenge, while the story can reach it. */
export function twistable(draft: Draft): Challenge {
  const challenge = openChallenge(draft);
  if (challenge.state === "gathering") throw new Refusal("The challenge has not begun. See /village board.");
  requireNoRolls(draft, challenge);
  return challenge;
}

export function adjustMetric(draft: Draft, challenge: Challenge, metric: Metric, amount: number, reason: string): void {
  if (amount === 0) throw new Refusal(`An amount of 0 would leave ${metric.name} as it is.`);
  const village = villageOf(challenge);
  adjust(village, placeOf(challenge, metric.id), amount);
  draft.tell(reason);
  draft.change(moveTo(challenge, village));
  const { id: challengeId, week } = challenge;
  draft.add("twists", { ...UNSET, challengeId, week, kind: "adjustment", metric: metric.id, amount });
}

const bonusFor = ({ id, week }: Challenge, { character }: Worker) =>
  ({ challengeId: id, week, kind: "bonus", characterId: character.id }) as const;

/** What a character adds to this week's check alone. */
export const weekBonus = (draft: Draft, challenge: Challenge, worker: Worker): number =>
  draft.all("twists", bonusFor(challenge, worker))[0]?.amount ?? 0;

function replace(draft: Draft, match: Partial<Twist>, twist: Omit<Twist, "id"> | null): void {
  for (const earlier of draft.all("twists", match)) draft.remove("twists", earlier);
  if (twist) draft.add("twists", twist);
}

/** It takes the place of any that the character already has this week, so 0 takes one away. */
export function giveBonus(draft: Draft, challenge: Challenge, worker: Worker, amount: number, reason?: string): void {
  const before = weekBonus(draft, challenge, worker);
  const whose = `${worker.character.name}'s bonus for ${turnName(challenge)}`;
  if (amount === before) throw new Refusal(`${whose} is ${signed(amount)} already.`);
  const match = bonusFor(challenge, worker);
  replace(draft, match, amount === 0 ? null : { ...UNSET, ...match, amount });
  if (reason) draft.tell(reason);
  draft.change(`${whose}: ${signed(before)} → ${signed(amount)}`);
}

const eventFor = ({ id }: Challenge, week: number) => ({ challengeId: id, week, kind: "event" }) as const;

export function chosenEvent(draft: Draft, challenge: Challenge, week: number): EventChoice {
  const [twist] = draft.all("twists", eventFor(challenge, week));
  return twist ? (twist.event ?? "skip") : null;
}

/** How next week's event is to come about, as a sentence without its stop. */
export function describeChoice(challenge: Challenge, choice: EventChoice): string {
  const next = turnTitle(challenge, challenge.week + 1);
  if (choice === null) return `${next}'s event is left to the die`;
  if (choice === "skip") return `${next}'s event is skipped`;
  return `${next}'s event will be ${challenge.definition.events[choice]?.name}`;
}

export function chooseEvent(draft: Draft, challenge: Challenge, choice: EventChoice, reason?: string): void {
  const week = challenge.week + 1;
  const told = describeChoice(challenge, choice);
  if (choice === chosenEvent(draft, challenge, week)) throw new Refusal(`${told}, as things stand.`);
  const match = eventFor(challenge, week);
  replace(draft, match, choice === null ? null : { ...UNSET, ...match, event: choice === "skip" ? null : choice });
  if (reason) draft.tell(reason);
  draft.change(told);
}
