import { LIMITS } from "../domain/limits.ts";
import { control } from "./control.ts";
import { code, md } from "./markup.ts";
import type { Message } from "./message.ts";

export const askErasure = control("privacy-ask");
export const confirmErasure = control("privacy-erase");
export const showPrivacy = control("privacy-show");

export const privacyMessage: Message = {
  game: "campaign",
  title: "What Overwinter stores",
  fields: [
    {
      name: "About you",
      value: md`Your Discord id, your name on this server and your ${code("/preferences")}, once you play or a GM names you. I cannot read your chat.`,
    },
    {
      name: "About the campaign",
      value:
        "Its sheets, what was typed or imported into them, and who did what and when. Also the ids of this server, and of the channels, messages and GM roles that it uses.",
    },
    {
      name: "Who sees it",
      value:
        "Your table sees the play. A GM can export it, with your name and id but not your preferences. Whoever hosts the bot can read it all: ask them about their backups, or to report a problem.",
    },
    {
      name: "For how long",
      value: md`Until a GM runs ${code("/campaign delete")}, or ${LIMITS.daysKeptAfterRemoval} days after this server removes me. Deleting a campaign keeps its named GMs and the veils, for whatever is played next.`,
    },
  ],
  rows: [[{ id: askErasure(), label: "Erase my identity…" }]],
};

export const erasureQuestion: Message = {
  game: "campaign",
  title: "Erase your identity from this server?",
  body: [
    "• Your id, name and preferences go from every campaign here, and what you did is put down to “a former player”. This cannot be undone.",
    md`• Your characters stay, for the GM to play or pass on with ${code("/character give")}. If you are a named GM, you stop being one.`,
    "• I keep the time and a one-way hash of your id, so that restoring an older export here does not bring your name back.",
    "• It does not reach messages already on Discord, exports and backups already made, or a name typed into a sheet.",
  ],
  rows: [
    [
      { id: showPrivacy(), label: "Keep it" },
      { id: confirmErasure(), label: "Erase it for good", tone: "danger" },
    ],
  ],
};

export const erasedMessage = (wasKnown: boolean): Message => ({
  game: "campaign",
  title: wasKnown ? "Your identity is erased" : "There was nothing to erase",
  body: ["No campaign on this server knows who you are. If you play again, you start as a newcomer."],
});
