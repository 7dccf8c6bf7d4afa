import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { SEASONS } from "../../domain/rows/steading.ts";
import { dropReminder, setReminder } from "../../domain/steading/reminders.ts";
import { steadingNews } from "../../views/steading/stats.ts";
import { action } from "../framework/command.ts";
import { lookup } from "../framework/lookup.ts";
import { choice, text } from "../framework/options.ts";
import { post } from "../framework/reply.ts";
import { EDITING } from "./edit.ts";

export const reminder = action({
  description: "Add a reminder that comes up as each season arrives, or remove one",
  gmOnly: EDITING,
  options: {
    text: text("What to remind the table of, such as a playbook's seasonal move", LIMITS.remarkLength),
    season: choice("The one season that it is for (every season, if left out)", SEASONS),
    remove: lookup("A reminder to remove", {
      noun: "reminder",
      whenNone: "Add one with the text option.",
      among: ({ draft }) => draft.all("reminders"),
    }),
  },
  run(ctx, { text: words, season, remove }) {
    if (!words && !remove) throw new Refusal("Give the text of a new reminder, or pick one to remove.");
    if (remove) dropReminder(ctx.draft, remove);
    if (words) setReminder(ctx.draft, words, season ?? null);
    return post(steadingNews(ctx.view.draft));
  },
});
