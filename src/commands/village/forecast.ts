import { Refusal } from "../../domain/refusal.ts";
import { currentWeek, openChallenge, requireNoRolls } from "../../domain/village/challenge.ts";
import { partyOf, requireWorkers } from "../../domain/village/party.ts";
import { positionOf } from "../../domain/village/play.ts";
import { ballotsOf } from "../../domain/village/votes.ts";
import { forecastMessage } from "../../views/village/forecast.ts";
import { offThread } from "../../workers/pool.ts";
import type { Context } from "../framework/context.ts";
import { defer, type Shown } from "../framework/reply.ts";
import { showWholeBoard } from "./board.ts";
import { chartOf, historyOf } from "./chart.ts";

/** Before week 1, the forecast is the starting odds. */
export function showForecast(ctx: Context, where: "public" | "private"): Shown {
  const { draft } = ctx;
  if (!draft.settings.planner) throw new Refusal("The planner is off. The GM can turn it on with /campaign settings.");
  const challenge = openChallenge(draft);
  const week = currentWeek(draft, challenge);
  if (!week) return showWholeBoard(ctx);
  requireNoRolls(draft, challenge);

  const party = requireWorkers(partyOf(draft, challenge));
  const ballots = ballotsOf(draft, week, party);
  const position = positionOf(draft, challenge, party);
  const history = historyOf(draft, challenge);
  return defer(where, async () => {
    const votes = ballots.map(({ job }) => job);
    const [forecast, file] = await Promise.all([offThread("village-forecast", { position, votes }), chartOf(history)]);
    return { message: { ...forecastMessage(challenge, position.settings, ballots, forecast), file } };
  });
}
