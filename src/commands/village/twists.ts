import { LIMITS } from "../../domain/limits.ts";
import { ADJUSTMENTS } from "../../domain/rows/village.ts";
import { MODIFIER } from "../../domain/typed.ts";
import { latestChallenge } from "../../domain/village/challenge.ts";
import { metricIn } from "../../domain/village/metrics.ts";
import { partyOf, workerOf } from "../../domain/village/party.ts";
import { effectOf } from "../../domain/village/reference.ts";
import type { EventChoice } from "../../domain/village/rules.ts";
import { adjustMetric, chooseEvent, giveBonus, twistable } from "../../domain/village/twists.ts";
import { storyMessage } from "../../views/story.ts";
import { namedCharacter } from "../framework/character-option.ts";
import { resumeClock } from "../framework/clock.ts";
import { action } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { lookup } from "../framework/lookup.ts";
import { integer, required, text } from "../framework/options.ts";
import { post, type Shown } from "../framework/reply.ts";
import { shownChallenge } from "./drawing.ts";
import { jobOption } from "./job-option.ts";

const reason = text("What happened in the story. The table is told", LIMITS.remarkLength);

/** It stays in the channel as a message of its own, and the board is redrawn where it is. */
function told(ctx: Context): Shown {
  const { story } = ctx.view.draft;
  ctx.file({ summary: story.findLast(({ kind }) => kind === "change")?.text });
  resumeClock(ctx, "village");
  const challenge = shownChallenge(ctx);
  return post(storyMessage("village", `${challenge.definition.name}: from the story`, story));
}

export const adjust = action({
  description: "Raise or lower a metric, for something that happened in the story",
  gmOnly: "adjust a metric",
  options: {
    metric: required(jobOption("Which metric")),
    amount: required(integer("How much to add; below zero takes away", ADJUSTMENTS)),
    reason: required(reason),
  },
  run(ctx, { metric, amount, reason }) {
    const challenge = twistable(ctx.draft);
    adjustMetric(ctx.draft, challenge, metricIn(challenge, metric), amount, reason);
    return told(ctx);
  },
});

export const bonus = action({
  description: "Give one character a bonus or penalty on this week's check",
  gmOnly: "give a bonus",
  options: {
    character: required(namedCharacter("Whose check")),
    amount: required(integer("What is added to it, in place of any earlier bonus; 0 for none", MODIFIER)),
    reason,
  },
  run(ctx, { character, amount, reason }) {
    const challenge = twistable(ctx.draft);
    ctx.file({ characterId: character.id });
    giveBonus(ctx.draft, challenge, workerOf(partyOf(ctx.draft, challenge), character), amount, reason);
    return told(ctx);
  },
});

interface Offered {
  readonly id: string;
  readonly name: string;
  readonly effect: string;
  readonly choice: EventChoice;
}

function eventChoices({ draft }: Context): Offered[] {
  const challenge = latestChallenge(draft);
  const events = challenge?.definition.events ?? [];
  if (!challenge || events.length === 0) return [];
  return [
    { id: "skip", name: "Skip", effect: "No event at all.", choice: "skip" },
    ...events.map((event, row) => ({
      id: `${challenge.id} ${row}`,
      name: event.name,
      effect: effectOf(challenge.definition, event),
      choice: row,
    })),
    { id: "roll", name: "Roll", effect: "Leave it to the die after all.", choice: null },
  ];
}

export const event = action({
  description: "Choose next week's event, or skip it",
  gmOnly: "choose an event",
  options: {
    event: required(
      lookup("The event, Skip for none, or Roll to leave it to the die", {
        noun: "event",
        among: eventChoices,
        label: ({ name, effect }) => `${name}: ${effect}`,
        whenNone: "No challenge with events is under way.",
      }),
    ),
    reason,
  },
  run(ctx, { event, reason }) {
    chooseEvent(ctx.draft, twistable(ctx.draft), event.choice, reason);
    return told(ctx);
  },
});
