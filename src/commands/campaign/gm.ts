import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import { gmsMessage } from "../../views/campaign.ts";
import { action } from "../framework/command.ts";
import { namedGms } from "../framework/gm.ts";
import { flag, role, user } from "../framework/options.ts";
import { post, postPrivately } from "../framework/reply.ts";

export const gm = action({
  description: "See who the GMs are, or name them",
  options: {
    user: user("A person to make a GM"),
    role: role("A role whose holders are GMs"),
    remove: flag("Take this person or role off the list instead"),
  },
  run(ctx, { user, role, remove }) {
    const { draft, campaign } = ctx;
    if (!user && !role) return postPrivately(gmsMessage(ctx.view, namedGms(ctx), campaign.name));
    if (!ctx.caller.managesServer) ctx.requireGm("name GMs");

    const named = [
      ...(user ? [{ memberId: ctx.memberFor(user).id, roleId: null }] : []),
      ...(role ? [{ memberId: null, roleId: role }] : []),
    ];
    for (const who of named) {
      const [listed] = draft.all("gms", who);
      if (remove && !listed) throw new Refusal("They are not a named GM. Run /campaign gm alone to see who is.");
      if (remove && listed) draft.remove("gms", listed);
      if (!listed) draft.add("gms", who);
    }
    if (namedGms(ctx).length > LIMITS.gms) {
      throw new Refusal(`A campaign names at most ${LIMITS.gms} GMs. Name a role instead.`);
    }
    ctx.file({ summary: remove ? "A GM stepped down" : "A GM was named" });
    return post(gmsMessage(ctx.view, namedGms(ctx), campaign.name));
  },
});
