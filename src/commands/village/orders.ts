import { Refusal } from "../../domain/refusal.ts";
import type { Character } from "../../domain/rows/campaign.ts";
import type { Challenge } from "../../domain/rows/village.ts";
import { openChallenge } from "../../domain/village/challenge.ts";
import { metricIn } from "../../domain/village/metrics.ts";
import { partyOf, playedBy, workerOf } from "../../domain/village/party.ts";
import { giveOrder } from "../../domain/village/votes.ts";
import { openOrder, submitOrder } from "../../views/village/controls.ts";
import { NO_ORDER, orderForm } from "../../views/village/forms.ts";
import { characterOption } from "../framework/character-option.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { required } from "../framework/options.ts";
import type { Reply } from "../framework/reply.ts";
import { outdated } from "./board.ts";
import { jobOption } from "./job-option.ts";
import { takeSay } from "./week.ts";

function setOrder(ctx: Context, challenge: Challenge, character: Character, job: string | undefined): Reply {
  const { draft } = ctx;
  ctx.actFor(character);
  const metric = job === NO_ORDER.value ? null : metricIn(challenge, job);
  const worker = workerOf(partyOf(draft, challenge), character);
  return takeSay(ctx, challenge, () => giveOrder(draft, challenge, worker, metric));
}

export const order = action({
  description: "Give a standing order: the job to do in any week without your vote",
  options: {
    job: required(jobOption("What to work on", [NO_ORDER])),
    character: characterOption(),
  },
  run: (ctx, { job, character }) => setOrder(ctx, openChallenge(ctx.draft), character, job),
});

function whileOpen(ctx: Context, challengeId: string, then: (challenge: Challenge) => Reply): Reply {
  const challenge = openChallenge(ctx.draft);
  return challenge.id === challengeId ? then(challenge) : outdated(ctx, "That challenge is over.");
}

export const orderHandlers: Handler[] = [
  on(openOrder, (ctx, challengeId) =>
    whileOpen(ctx, challengeId, (challenge) => {
      const party = partyOf(ctx.draft, challenge);
      const workers = ctx.isGm ? party : playedBy(party, ctx.member.id);
      if (workers.length === 0)
        throw new Refusal("You have no character in the party. The GM adds one with /village add.");
      return { form: orderForm(challenge, workers) };
    }),
  ),

  on(submitOrder, (ctx, challengeId) =>
    whileOpen(ctx, challengeId, (challenge) => {
      const character = ctx.draft.need("characters", ctx.picked("character")[0] ?? "");
      return setOrder(ctx, challenge, character, ctx.picked("job")[0]);
    }),
  ),
];
