import {
  askErasure,
  confirmErasure,
  erasedMessage,
  erasureQuestion,
  privacyMessage,
  showPrivacy,
} from "../views/privacy.ts";
import { action, type Command, on } from "./framework/command.ts";
import { inPlace, postPrivately } from "./framework/reply.ts";

export const privacy: Command = {
  name: "privacy",
  action: action({
    description: "See what the bot stores about you, or erase your identity",
    run: () => postPrivately(privacyMessage),
  }),
  handlers: [
    on(showPrivacy, () => inPlace(privacyMessage)),

    on(askErasure, () => inPlace(erasureQuestion)),

    // It passes through no draft, since a journal entry would store the caller again.
    on(confirmErasure, ({ store, request, caller, now }) => {
      const hadVeils = store.users.veils(request.guildId, caller.id).length > 0;
      store.users.erase(request.guildId, caller.id, now);
      const memberIds = store.members.erase(request.guildId, caller.id);
      const uploads = store.previews.dropMentioning(request.guildId, [...memberIds, caller.id]);
      store.outbox.forget(request.guildId, caller.id);
      const wasKnown = hadVeils || memberIds.length + uploads > 0;
      if (wasKnown) store.scrub.owe();
      return inPlace(erasedMessage(wasKnown));
    }),
  ],
};
