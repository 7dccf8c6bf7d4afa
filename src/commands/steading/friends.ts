import { Refusal } from "../../domain/refusal.ts";
import { befriend, requireFriendToName } from "../../domain/steading/friendships.ts";
import { oneLine } from "../../domain/typed.ts";
import { nameFriend, submitFriend } from "../../views/steading/controls.ts";
import { friendForm, LIST_KEYS } from "../../views/steading/forms.ts";
import { storyMessage } from "../../views/story.ts";
import { type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { post } from "../framework/reply.ts";

function namesGiven(ctx: Context): string[] {
  const picked = LIST_KEYS.flatMap((key) => ctx.picked(key)).map((id) => ctx.draft.need("residents", id));
  const gone = picked.find(({ lostIn }) => lostIn !== null);
  if (gone) throw new Refusal(`${gone.name} has died since this form was opened. Name someone else.`);
  const typed = ctx.typed("name");
  return [...picked.map(({ name }) => name), ...(typed ? [oneLine("The name", typed)] : [])];
}

export const friendHandlers: Handler[] = [
  on(nameFriend, (ctx, winterId) => {
    requireFriendToName(ctx.draft, winterId, ctx.member.id);
    return { form: friendForm(ctx.draft, winterId) };
  }),

  on(submitFriend, (ctx, winterId) => {
    const [name, another] = namesGiven(ctx);
    if (!name || another) throw new Refusal("Pick one resident or type one name, and leave the rest empty.");
    befriend(ctx.draft, winterId, ctx.member.id, name);
    ctx.file({ summary: ctx.draft.story.at(-1)?.text });
    return post(storyMessage("steading", `A mild winter for ${ctx.caller.name}`, ctx.draft.story));
  }),
];
