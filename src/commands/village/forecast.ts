import { Refusal } from "../../domain/refusal.ts";
import { currentWeek, openChallenge, requireNoRolls } from "../../domain/village/challenge.ts";
import { positionOf } from "../../domain/village/jobs.ts";
import { partyOf, requireWorkers } from "../../domain/village/party.ts";
import { ballotsOf } from "../../domain/village/votes.ts";
import { forecastMessage } from "../../views/village/forecast.ts";
import type { Context } from "../framework/context.ts";
import { defer, type Shown } from "../framework/reply.ts";
import { showWholeBoard } from "./board.ts";
import { chartOf, historyOf } from "./chart.ts";
import { forecastOf } from "./odds.ts";

/** Before week 1, the forecast is the starting odds. */
export function showForecast(ctx: Context, where: "public" | "private"): Shown {
  const { draft, request } = ctx;
  if (!draft.settings.planner) throw new Refusal("The planner is off. The GM can turn it on with /campaign settings.");
  const challenge = openChallenge(draft);
  const week = currentWeek(draft, challenge);
  if (!week) return showWholeBoard(ctx);
  requireNoRolls(draft, challenge);

  const party = requireWorkers(partyOf(draft, challenge));
  const ballots = ballotsOf(draft, week, party);
  const position = positionOf(draft, challenge, ballots);
  const history = historyOf(draft, challenge);
  const messageWith = forecastMessage(ctx.view, challenge, ballots);
  return defer(where, async () => {
    const [forecast, file] = await Promise.all([forecastOf(request, position), chartOf(request, history)]);
    return { message: { ...messageWith(forecast), file } };
  });
}
