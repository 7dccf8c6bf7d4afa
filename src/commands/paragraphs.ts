import { LIMITS } from "../domain/limits.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Procedure } from "../domain/rows/procedure.ts";
import { oneLine } from "../domain/typed.ts";
import { openParagraph, paragraphForm, paragraphMessage, submitParagraph } from "../views/paragraph.ts";
import { type Handler, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { post } from "./framework/reply.ts";

/** A character's story is for their player or the GM to tell, and the party's for anyone. */
function tellable(ctx: Context, id: string): Procedure {
  const procedure = ctx.draft.need("procedures", id);
  if (procedure.open)
    throw new Refusal(`${procedure.title} is still being played. Add to the story once it has ended.`);
  if (procedure.characterId) ctx.actFor(ctx.draft.need("characters", procedure.characterId));
  return procedure;
}

export const paragraphHandlers: Handler[] = [
  on(openParagraph, (ctx, id) => ({ form: paragraphForm(tellable(ctx, id).id) })),

  on(submitParagraph, (ctx, id) => {
    const procedure = tellable(ctx, id);
    const text = oneLine("The paragraph", ctx.typed("paragraph"), LIMITS.paragraphLength);
    ctx.draft.story.push({ kind: "paragraph", text });
    ctx.file({ game: procedure.game, summary: `${procedure.title}: added to the story`, onlyTold: true });
    return post(paragraphMessage(ctx.view, procedure, ctx.member.id));
  }),
];
