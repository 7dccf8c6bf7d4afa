import { type Preferences, THEMES } from "../domain/rows/campaign.ts";
import { pickOwnVeils, pickTableVeils, preferencesMessage, setPreference } from "../views/preferences.ts";
import { action, type Command, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { showPrivately } from "./framework/reply.ts";

const show = (ctx: Context, own: Preferences = ctx.member) =>
  showPrivately(ctx, preferencesMessage(own, ctx.draft.settings, ctx.isGm));

/** Straight to the member's row: preferences are private, so they pass through no draft and no journal. */
function prefer(ctx: Context, change: Partial<Preferences>) {
  const member = { ...ctx.member, ...change };
  ctx.store.members.save(member);
  return show(ctx, member);
}

const pickedThemes = (ctx: Context) => THEMES.filter((theme) => ctx.picked().includes(theme));

export const preferences: Command = {
  name: "preferences",
  action: action({
    description: "Privately keep themes out of your story, roll your own dice or turn pings off",
    run: (ctx) => show(ctx),
  }),
  handlers: [
    on(pickOwnVeils, (ctx) => prefer(ctx, { veils: pickedThemes(ctx) })),

    on(setPreference, (ctx, preference, state) => prefer(ctx, { [preference]: state === "on" })),

    on(pickTableVeils, (ctx) => {
      ctx.requireGm("veil themes for the table");
      ctx.draft.settings.veils = pickedThemes(ctx);
      ctx.file({ summary: "The table's veils changed", secret: true });
      return show(ctx);
    }),
  ],
};
