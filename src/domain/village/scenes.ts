import { defineScene } from "../engine/procedure.ts";
import type { Term } from "../engine/roll.ts";
import type { Scene } from "../engine/scene.ts";
import type { Challenge } from "../rows/village.ts";
import { capitalised, listed } from "../words.ts";
import { openChallenge, settingsOf } from "./challenge.ts";
import { drawEvents, type EventId } from "./events.ts";
import { METRIC_TABLE, METRICS, type Metric } from "./metrics.ts";
import { settleRewards } from "./rewards.ts";
import { SKILL_TABLE, type Skill } from "./skills.ts";
import {
  checkVillage,
  endWeek,
  failedMetrics,
  gainFrom,
  improve,
  LOSING_RUN,
  OPENING_STEPS,
  sufferEvent,
  type Village,
} from "./week.ts";

/** Makes `next` the state of the challenge, and says what moved: `Food 7 → 4, Health 0 → -3`. */
function moveTo(challenge: Challenge, next: Village): string {
  const moves = METRICS.filter((metric) => next.metrics[metric] !== challenge.metrics[metric]).map(
    (metric) => `${METRIC_TABLE[metric].name} ${challenge.metrics[metric]} → ${next.metrics[metric]}`,
  );
  Object.assign(challenge, next);
  return moves.join(", ");
}

function strike(scene: Scene, challenge: Challenge): EventId[] {
  const events = drawEvents((sides, key) => {
    const label = sides === 6 ? "Event" : `Roll twice, ${key}`;
    return scene.roll(key, { label, dice: `1d${sides}` }, { by: "bot" });
  });
  if (events.length > 1) scene.ruling("Both events strike, in order.");
  for (const event of events) {
    scene.tell(`${event.title}. ${event.text}`);
    const moves = moveTo(challenge, sufferEvent(challenge, event));
    if (moves) scene.change(moves);
    else if (event.endangers) scene.aside("There is too little in store to spoil.");
  }
  return events.map(({ id }) => id);
}

function judge(scene: Scene, challenge: Challenge): void {
  const { village, outcome } = checkVillage(challenge, settingsOf(scene, challenge));
  moveTo(challenge, village);
  if (!outcome) return;
  challenge.state = outcome;
  const failed = listed(failedMetrics(village).map((metric) => METRIC_TABLE[metric].name));
  scene.tell(
    outcome === "won"
      ? `The thaw comes with every metric above zero. After ${village.week - 1} weeks, the challenge is won.`
      : `${failed} began ${LOSING_RUN} weeks in a row below zero. The village empties, and the challenge is lost.`,
  );
  settleRewards(scene, challenge);
}

export const openWeek = defineScene("village-open", (scene: Scene) => {
  const challenge = openChallenge(scene);
  const { id: challengeId, week: number, metrics } = challenge;
  const week = scene.add("weeks", { challengeId, number, metrics, events: [] });
  scene.heading(`Week ${number} begins`);
  for (const step of OPENING_STEPS[scene.settings.villageOrder]) {
    if (step === "check") judge(scene, challenge);
    else if (challenge.state === "playing") week.events = strike(scene, challenge);
  }
});

export const beginWork = defineScene("village-work", (scene: Scene) =>
  scene.heading(`Week ${openChallenge(scene).week}'s work`),
);

/** All is settled when the week is resolved, so that editing a sheet while others roll changes nothing. */
type Check = {
  seatId: string;
  metric: Metric;
  /** Whether the job was given for want of a vote. */
  unvoted: boolean;
  skill: Skill | null;
  modifier: number;
  tableBonus: number;
  players: number;
};

function termsOf({ skill, modifier, tableBonus }: Check, { bonus }: Challenge): Term[] {
  const extras = [
    { amount: tableBonus, label: "for the trade" },
    { amount: bonus ?? 0, label: "bonus" },
  ];
  const label = skill === "caster" ? SKILL_TABLE.caster.name : skill ? capitalised(skill) : "untrained";
  return [{ amount: modifier, label }, ...extras.filter(({ amount }) => amount !== 0)];
}

export const makeCheck = defineScene("village-check", (scene: Scene, check: Check) => {
  const { metric, players } = check;
  const challenge = openChallenge(scene);
  const seat = scene.need("seats", check.seatId);
  const { name, playerId } = scene.need("characters", seat.characterId);
  const job = METRIC_TABLE[metric].name;
  const label = `${name} on ${job}${check.unvoted ? " (no vote)" : ""}`;
  const by = playerId ? { memberId: playerId } : "bot";
  const total = scene.roll("check", { label, dice: "1d20", plus: termsOf(check, challenge) }, { by });

  const gain = gainFrom(total, players);
  const moves = moveTo(challenge, improve(challenge, metric, gain)) || `${job} stays at ${challenge.metrics[metric]}`;
  scene.change(`${moves} (${total} ÷ ${players} gives ${gain})`);
  if (!check.skill) scene.ruling("Anyone may patch a roof, at +0.");
  if (total < 0) scene.ruling("A bad check gains nothing, and does no harm.");
  seat.worked = true;
});

export const decay = defineScene("village-decay", (scene: Scene) => {
  const challenge = openChallenge(scene);
  scene.change(`Decay: ${moveTo(challenge, endWeek(challenge, settingsOf(scene, challenge)))}`);
});
