import type { Draft } from "../../domain/engine/draft.ts";
import { outlookOf } from "../../domain/steading/outlook.ts";
import { STATS, type Stat, statText, steadingSheet, suffers } from "../../domain/steading/steading.ts";
import { capitalised, percent, signed } from "../../domain/words.ts";
import { joined, small } from "../markup.ts";
import type { Field, Message } from "../message.ts";
import { storyMessage } from "../story.ts";

export const SEASON_STATS: readonly Stat[] = ["fortunes", "surplus", "population"];

export function statFields(draft: Draft, stats: readonly Stat[] = STATS): Field[] {
  const steading = steadingSheet(draft);
  return stats.map((stat) => ({
    name: capitalised(stat),
    value:
      stat === "prosperity" && suffers(draft, "lacking")
        ? `${signed(steading[stat])}, counts as ${signed(steading[stat] - 1)}`
        : statText(stat, steading[stat]),
    inline: true,
  }));
}

export function outlookField(draft: Draft): Field {
  const { shortage, atOnce, nextWinter } = outlookOf(draft);
  const winter = nextWinter ? "next winter" : "this winter";
  const split =
    atOnce === 0
      ? "Only if it runs long."
      : `${capitalised(percent(atOnce))} on its first roll, and the rest if it runs long.`;
  const basis = "Counts the yields, upkeep and harvest to come, but no gains.";
  return {
    name: "Winter outlook",
    value: joined([
      `${capitalised(percent(shortage))} chance of a shortage ${winter}`,
      small(percent(atOnce) === percent(shortage) ? basis : `${split} ${basis}`),
    ]),
  };
}

/** What a command has just done to the steading. */
export const steadingNews = (draft: Draft): Message => storyMessage("steading", steadingSheet(draft).name, draft.story);
