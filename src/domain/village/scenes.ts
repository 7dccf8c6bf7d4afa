import { defineScene } from "../engine/procedure.ts";
import type { Term } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import type { Challenge } from "../rows/village.ts";
import { moveTo, openChallenge, placeOf, rulesFor, villageOf } from "./challenge.ts";
import { levelOf, metricIn, metricNames, metricsInPlay } from "./metrics.ts";
import { settleRewards } from "./rewards.ts";
import {
  adjust,
  checkVillage,
  drawEvents,
  type EventRoll,
  endWeek,
  failedMetrics,
  gainFrom,
  OPENING_STEPS,
  type Rules,
  sufferEvent,
} from "./rules.ts";
import { CASTER, shortSkillName } from "./skills.ts";
import { countedTurns, losingRun, turnTitle } from "./turns.ts";
import { chosenEvent } from "./twists.ts";

function strike(scene: Scene, challenge: Challenge, rules: Rules): number[] {
  const roll: EventRoll = (sides, key) => {
    const label = key === "event" ? "Event" : `Roll twice, ${key}`;
    return scene.roll(key, { label, dice: `1d${sides}` }, { by: "bot" });
  };
  const choice = chosenEvent(scene, challenge, challenge.week);
  if (choice !== null) scene.aside(`The GM ${choice === "skip" ? "skipped" : "chose"} the event.`);
  const rows = drawEvents(rules, roll, choice);
  if (rows.length > 1) scene.ruling("Both events strike, in order.");
  for (const row of rows) {
    const village = villageOf(challenge);
    sufferEvent(village, rules, row);
    const { name, text, halve } = challenge.definition.events[row] ?? {};
    scene.tell(text ? `${name}. ${text}` : `${name}.`);
    const moves = moveTo(challenge, village);
    if (moves) scene.change(moves);
    else if (halve) scene.aside("There is too little to halve.");
  }
  return rows;
}

function judge(scene: Scene, challenge: Challenge, rules: Rules): void {
  const village = villageOf(challenge);
  const verdict = checkVillage(village, rules);
  moveTo(challenge, village);
  if (!verdict) return;
  challenge.state = verdict;
  const { definition } = challenge;
  const failed = metricsInPlay(challenge).filter((_, place) => failedMetrics(village, rules).includes(place));
  const epilogue = verdict === "won" ? definition.reward : definition.defeat;
  scene.tell(
    verdict === "won"
      ? `After ${countedTurns(definition, village.week - 1)}, the challenge is won.`
      : `${metricNames(failed)} began ${losingRun(definition)} below zero, and the challenge is lost.`,
  );
  if (epilogue) scene.tell(epilogue);
  settleRewards(scene, challenge);
}

export const openWeek = defineScene("village-open", (scene: Scene) => {
  const challenge = openChallenge(scene);
  const { id: challengeId, week: number, metrics } = challenge;
  const rules = rulesFor(scene, challenge);
  const week = scene.add("weeks", { challengeId, number, metrics, events: [], procedureId: scene.procedure.id });
  scene.heading(`${turnTitle(challenge)} begins`);
  for (const step of OPENING_STEPS[rules.order]) {
    if (step === "check") judge(scene, challenge, rules);
    else if (challenge.state === "playing") week.events = strike(scene, challenge, rules);
  }
});

export const beginWork = defineScene("village-work", (scene: Scene) =>
  scene.heading(`${turnTitle(openChallenge(scene))}'s work`),
);

/** All is settled when the week is resolved, so that editing a sheet while others roll changes nothing. */
type Check = {
  seatId: string;
  metric: string;
  /** Whether the job was given for want of a vote. */
  unvoted: boolean;
  /** Null for untrained labour. A caster level may be stored as "caster". */
  skill: string | null;
  modifier: number;
  tableBonus: number;
  weekBonus?: number;
  players: number;
};

function termsOf({ skill, modifier, tableBonus, weekBonus = 0 }: Check, { bonus, definition }: Challenge): Term[] {
  const extras = [
    { amount: tableBonus, label: "for the trade" },
    { amount: bonus ?? 0, label: "bonus" },
    { amount: weekBonus, label: `this ${definition.turn}` },
  ];
  const label = skill === "caster" ? CASTER : skill ? shortSkillName(skill) : "untrained";
  return [{ amount: modifier, label }, ...extras.filter(({ amount }) => amount !== 0)];
}

export const makeCheck = defineScene("village-check", (scene: Scene, check: Check) => {
  const { players } = check;
  const challenge = openChallenge(scene);
  const metric = metricIn(challenge, check.metric);
  const seat = scene.need("seats", check.seatId);
  const { name, playerId } = scene.need("characters", seat.characterId);
  const label = `${name} on ${metric.name}${check.unvoted ? " (no vote)" : ""}`;
  const by = playerId ? { memberId: playerId } : "bot";
  const total = scene.roll("check", { label, dice: "1d20", plus: termsOf(check, challenge) }, { by });

  const gain = gainFrom(total, players);
  const village = villageOf(challenge);
  adjust(village, placeOf(challenge, metric.id), gain);
  const moves = moveTo(challenge, village) || `${metric.name} stays at ${levelOf(challenge, metric)}`;
  scene.change(`${moves} (${total} ÷ ${players} gives ${gain})`);
  if (!check.skill) scene.ruling("Anyone may do this work untrained, at +0.");
  if (total < 0) scene.ruling("A bad check gains nothing, and does no harm.");
  seat.worked = true;
});

export const decay = defineScene("village-decay", (scene: Scene) => {
  const challenge = openChallenge(scene);
  const village = villageOf(challenge);
  endWeek(village, rulesFor(scene, challenge));
  const moves = moveTo(challenge, village);
  if (moves) scene.change(`Decay: ${moves}`);
});
