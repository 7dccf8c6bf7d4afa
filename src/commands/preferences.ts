import { THEMES } from "../domain/rows/campaign.ts";
import { pickOwnVeils, pickTableVeils, preferencesMessage, setPreference } from "../views/preferences.ts";
import { action, type Command, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { showPrivately } from "./framework/reply.ts";

const show = (ctx: Context, member = ctx.member) =>
  showPrivately(ctx, preferencesMessage(ctx.preferencesOf(member), ctx.draft.settings, ctx.isGm));

const pickedThemes = (ctx: Context) => THEMES.filter((theme) => ctx.picked().includes(theme));

export const preferences: Command = {
  name: "preferences",
  action: action({
    description: "Privately keep themes out of your story, roll your own dice or turn pings off",
    run: (ctx) => show(ctx),
  }),
  handlers: [
    // A player's own are private, so they pass through no draft and no journal.
    on(pickOwnVeils, (ctx) => {
      ctx.store.users.setVeils(ctx.campaign.guildId, ctx.caller.id, pickedThemes(ctx));
      return show(ctx);
    }),

    on(setPreference, (ctx, preference, state) => {
      const member = { ...ctx.member, [preference]: state === "on" };
      ctx.store.members.save(member);
      return show(ctx, member);
    }),

    on(pickTableVeils, (ctx) => {
      ctx.requireGm("veil themes for the table");
      ctx.draft.settings.veils = pickedThemes(ctx);
      ctx.file({ summary: "The table's veils changed", secret: true });
      return show(ctx);
    }),
  ],
};
