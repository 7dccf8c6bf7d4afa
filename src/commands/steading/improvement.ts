import { Refusal } from "../../domain/refusal.ts";
import { type Improvement, OWN_EFFECT, SEASONS } from "../../domain/rows/steading.ts";
import { build, loseImprovement, reward } from "../../domain/steading/building.ts";
import { IMPROVEMENTS, ruleOf } from "../../domain/steading/improvements.ts";
import { namedIn } from "../../domain/steading/labels.ts";
import { rewardWords } from "../../domain/steading/rewards.ts";
import { listed } from "../../domain/words.ts";
import type { Button } from "../../views/message.ts";
import { applyReward, removeImprovement, showChecklist } from "../../views/steading/controls.ts";
import { outlookField, steadingNews } from "../../views/steading/stats.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { noSuch } from "../framework/lookup.ts";
import { choice, flag, integer, required } from "../framework/options.ts";
import { post, postPrivately, type Shown } from "../framework/reply.ts";
import { EDITING } from "./edit.ts";
import { nameAmong } from "./names.ts";

function announce(ctx: Context, buttons: readonly Button[] = []): Shown {
  const { draft } = ctx.view;
  return post({ ...steadingNews(draft), fields: [outlookField(draft)], rows: [buttons] });
}

/** Says what entering an improvement has left out, and offers it. */
function announceEntered(ctx: Context, { id, book }: Improvement): Shown {
  const { draft } = ctx;
  if (!book) draft.aside("It is not one of the book's, so it is entered as your own.");
  const withheld = book ? rewardWords(book) : [];
  if (withheld.length > 0) {
    draft.aside(`Not applied, since a table that already had it has counted this: ${listed(withheld)}.`);
  }
  return announce(ctx, [
    ...(withheld.length > 0 ? [{ id: applyReward(id), label: "It is new: apply that (GM)" }] : []),
    ...(book === "militia" ? [{ id: showChecklist(book), label: "Tick its tactics" }] : []),
  ]);
}

function remove(ctx: Context, standing: Improvement): Shown {
  loseImprovement(ctx.draft, standing);
  return announce(ctx);
}

const alreadyBuilt = (standing: Improvement): Shown =>
  postPrivately({
    game: "steading",
    title: standing.name,
    body: ["The steading has this already.", ruleOf(standing).gist],
    rows: [[{ id: removeImprovement(standing.id), label: "Remove it", tone: "danger" }]],
  });

export const improvement = action({
  description: "Enter an improvement that the table already has, or change or remove one",
  gmOnly: EDITING,
  options: {
    name: required(
      nameAmong("One from the list, or a name of your own", ({ draft }) => [
        ...Object.values(IMPROVEMENTS).map(({ title }) => ({ name: title })),
        ...draft.all("improvements", { book: null }),
      ]),
    ),
    surplus: integer("For your own: the Surplus it yields, or below 0 its upkeep", OWN_EFFECT),
    season: choice("For your own: when it yields or costs (every season, if left out)", [
      ...SEASONS,
      "every season",
    ] as const),
    fields: flag("For Additional Housing: built on the fields, for -1 to the harvest"),
    remove: flag("Take it off the sheet"),
  },
  run(ctx, { name, surplus, season, fields, remove: removing }) {
    const built = ctx.draft.all("improvements");
    const standing = namedIn(built, name);
    if (removing && !standing) throw noSuch("improvement", name, built);
    if (removing && standing) return remove(ctx, standing);
    if (season && surplus === undefined && !standing) {
      throw new Refusal("A season needs the surplus option too: 1 to yield 1 Surplus, or -1 to cost it.");
    }
    const entered = build(ctx.draft, name, {
      surplus,
      season: season === "every season" ? null : season,
      onFields: fields,
    });
    if (!standing) return announceEntered(ctx, entered);
    return ctx.draft.changes().length === 0 ? alreadyBuilt(standing) : announce(ctx);
  },
});

export const improvementHandlers: Handler[] = [
  on(removeImprovement, (ctx, id) => {
    ctx.requireGm(EDITING);
    return remove(ctx, ctx.draft.need("improvements", id));
  }),

  on(applyReward, (ctx, id) => {
    ctx.requireGm(EDITING);
    const { name, book } = ctx.draft.need("improvements", id);
    ctx.draft.heading(`${name} is newly finished`);
    if (book) reward(ctx.draft, book);
    return announce(ctx);
  }),
];
