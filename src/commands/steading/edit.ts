import { Refusal } from "../../domain/refusal.ts";
import {
  DEBILITIES,
  type Debility,
  HEAD_COUNT,
  SEASONS,
  SIZES,
  STAT,
  SURPLUS,
  YEARS,
} from "../../domain/rows/steading.ts";
import { editSteading } from "../../domain/steading/editing.ts";
import { clearDebility, markDebility, steadingSheet, suffers } from "../../domain/steading/steading.ts";
import { statLine } from "../../views/procedure.ts";
import { clearMark } from "../../views/steading/controls.ts";
import { duesOf } from "../../views/steading/dues.ts";
import { sheetMessage } from "../../views/steading/sheet.ts";
import { statFields, steadingNews } from "../../views/steading/stats.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { choice, flag, integer, required, text } from "../framework/options.ts";
import { post, postPrivately, refuse, type Shown } from "../framework/reply.ts";

export const EDITING = "edit the steading";

export const edit = action({
  description: "Set the steading's stats, name, size, date or herd, with no roll",
  gmOnly: EDITING,
  options: {
    fortunes: integer("Its luck, added to each season's roll", STAT),
    surplus: integer("Its stores, which winter eats", SURPLUS),
    population: integer("Its people, added to what winter eats and to Pull Together", STAT),
    size: choice("Sets winter's die: 1d2, 1d4 or 2d6", SIZES),
    prosperity: integer("Its wealth and trade", STAT),
    defenses: integer("Its readiness for a fight", STAT),
    name: text("What the steading is called"),
    season: choice("The season, set without rolling for it", SEASONS),
    year: integer("The year", YEARS),
    owed: integer("Surplus owed by winter's end", SURPLUS),
    harvest: flag("Whether a harvest waits in the fields"),
    blessing: flag("Whether Tor's blessing is in force"),
    advantage: flag("Whether it holds advantage for its next +Fortunes roll"),
    horses: integer("The herd's grown horses", HEAD_COUNT),
    yearlings: integer("The herd's yearlings", HEAD_COUNT),
    foals: integer("The herd's foals", HEAD_COUNT),
  },
  run(ctx, given) {
    const { draft } = ctx;
    if (Object.values(given).every((value) => value === undefined)) {
      throw new Refusal("Say what to set, as in /steading edit surplus:3.");
    }
    editSteading(draft, given);
    if (draft.changes().length === 0) return refuse("The steading is like that already.", sheetMessage(ctx.view));
    const dues = duesOf(ctx.view.draft, "elsewhere");
    const news = steadingNews(draft);
    const body = [...(news.body ?? []), "", statLine(statFields(draft))];
    return post({ ...news, body, fields: dues, rows: [dues.map(({ button }) => button)] });
  },
});

function clear(ctx: Context, name: Debility): Shown {
  clearDebility(ctx.draft, name);
  return post(steadingNews(ctx.view.draft));
}

export const debility = action({
  description: "Mark or clear one of the steading's debilities",
  gmOnly: EDITING,
  options: { name: required(choice("Which debility", DEBILITIES)), clear: flag("Clear it instead of marking it") },
  run(ctx, { name, clear: clearing }) {
    if (clearing) return clear(ctx, name);
    if (suffers(ctx.draft, name)) {
      const rows = [[{ id: clearMark(name), label: `Clear ${name}` }]];
      const body = [`The steading is already ${name}.`];
      return postPrivately({ game: "steading", title: steadingSheet(ctx.draft).name, body, rows });
    }
    markDebility(ctx.draft, name);
    return post(steadingNews(ctx.view.draft));
  },
});

export const clearHandler: Handler = on(clearMark, (ctx, name) => {
  ctx.requireGm(EDITING);
  return clear(ctx, name);
});
