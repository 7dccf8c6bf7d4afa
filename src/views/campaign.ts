import { houseRules } from "../domain/campaign/house-rules.ts";
import type { Row } from "../domain/rows/index.ts";
import { bold, code, Markup, md, small, type Text } from "./markup.ts";
import type { Message, View } from "./message.ts";
import { storyLines } from "./story.ts";

const channelMention = (channelId: string): Markup => new Markup(`<#${channelId}>`);

export const settingsMessage = ({ draft }: View, campaignName: string): Message => ({
  game: "campaign",
  title: `${campaignName}: house rules`,
  body: storyLines(draft.story),
  fields: houseRules(draft.settings).map(({ name, value, meaning }) => ({ name: `${name}: ${value}`, value: meaning })),
  footer: "The GM changes these with the options of /campaign settings.",
});

export function gmsMessage(view: View, gms: readonly Row<"gms">[], campaignName: string): Message {
  const named = gms.map(
    ({ memberId, roleId }): Text => md`• ${memberId ? view.nameOf(memberId) : new Markup(`<@&${roleId}>`)}`,
  );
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
