import { houseRules } from "../domain/campaign/house-rules.ts";
import { PRICE_KEYS, PRICED } from "../domain/campaign/prices.ts";
import { BOOK_PRICES, type Prices } from "../domain/rows/campaign.ts";
import type { Row } from "../domain/rows/index.ts";
import { gp } from "../domain/words.ts";
import { bold, code, joined, Markup, md, small, type Text } from "./markup.ts";
import type { Field, Message, View } from "./message.ts";
import { storyLines } from "./story.ts";

export const channelMention = (channelId: string): Markup => new Markup(`<#${channelId}>`);

function pricesField(prices: Prices): Field {
  const lines = PRICE_KEYS.map((key) => {
    const book = prices[key] === BOOK_PRICES[key] ? "" : ` (${gp(BOOK_PRICES[key])} in the book)`;
    return `${PRICED[key].buys}: ${gp(prices[key])}${book}`;
  });
  return { name: "Winter Turn prices", value: joined(lines) };
}

export const settingsMessage = ({ draft }: View, campaignName: string): Message => ({
  game: "campaign",
  title: `${campaignName}: house rules`,
  body: storyLines(draft.story),
  fields: [
    ...houseRules(draft.settings).map(({ name, value, meaning }) => ({ name: `${name}: ${value}`, value: meaning })),
    pricesField(draft.settings.prices),
  ],
  footer: "The GM changes these with the options of /campaign settings.",
});

export const gmName = (view: View, { memberId, roleId }: Row<"gms">): Text =>
  memberId ? view.nameOf(memberId) : new Markup(`<@&${roleId}>`);

export function gmsMessage(view: View, gms: readonly Row<"gms">[], campaignName: string): Message {
  const named = gms.map((gm) => md`• ${gmName(view, gm)}`);
  const body =
    named.length > 0
      ? [bold("The GMs are"), ...named, small("Nobody else is a GM here. Manage Server allows only /campaign gm.")]
      : ["No GM is named, so it is anyone with Manage Server or a role called GM, DM, Game Master or Dungeon Master."];
  return { game: "campaign", title: `${campaignName}: GMs`, body };
}

export const foundedMessage = (name: string, channelId: string): Message => ({
  game: "campaign",
  title: `${name} begins`,
  body: [
    md`Everything played in ${channelMention(channelId)}, threads included, now belongs to this campaign.`,
    "It starts empty. The server's other campaigns carry on in their own channels.",
    small(md`Made by mistake? Run ${code("/campaign delete")} there.`),
  ],
});
