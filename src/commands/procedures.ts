import { answer, look, type Standing } from "../domain/engine/procedure.ts";
import { objectionTo, type Question, type Who } from "../domain/engine/question.ts";
import { Refusal } from "../domain/refusal.ts";
import type { Answer, Procedure } from "../domain/rows/procedure.ts";
import { showProcedure } from "../views/open-choices.ts";
import { logMessage, openLog, procedureMessage, turnLog } from "../views/procedure.ts";
import { entryForm, openEntry, pickOption, pressOption, submitEntry, turnOptions, whoIs } from "../views/question.ts";
import { type Handler, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { inPlace, overtaken, postPrivately, publish, type Reply, type Shown } from "./framework/reply.ts";

/** Shows the table where a procedure stands. */
export const present = (ctx: Context, procedure: Procedure): Shown =>
  presentAt(ctx, procedure, look(ctx.draft, procedure));

function presentAt(ctx: Context, procedure: Procedure, standing: Standing | undefined): Shown {
  const ended = standing ? undefined : ctx.kindOf(procedure).showWhenEnded?.(ctx);
  return ended ?? publish(ctx, procedureMessage(ctx.view, procedure, standing));
}

/** Whether the caller is a GM standing in for someone. Anyone else who was not asked is refused. */
function standsIn(ctx: Context, who: Who): boolean {
  if (who === "gm") ctx.requireGm("make this choice");
  if (typeof who !== "object" || who.memberId === ctx.member.id) return false;
  if (!ctx.isGm) throw new Refusal(`This choice is for ${whoIs(ctx.view, who)} to make, or the GM.`);
  return true;
}

/** The same, for an answer that is typed into a form. */
function typesFor(ctx: Context, { who, entry }: Question): boolean {
  const forAnother = standsIn(ctx, who);
  if (!forAnother || !entry?.personal) return forAnother;
  throw new Refusal(
    `Only ${whoIs(ctx.view, who)} can type in this roll. That holds for every player, so that nobody's veils can show. ` +
      "You can let the bot roll it.",
  );
}

const stopped = (ctx: Context, why: string, procedure: Procedure, standing: Standing | undefined): Reply =>
  overtaken(why, procedureMessage(ctx.view, procedure, standing));

/** Runs `then` only if the control still belongs to the question that is open. */
function whileOpen(
  ctx: Context,
  [id, token, key]: readonly [string, string, string],
  then: (procedure: Procedure, standing: Standing) => Reply,
): Reply {
  const procedure = ctx.draft.need("procedures", id);
  const standing = look(ctx.draft, procedure);
  if (procedure.token !== token) {
    const why = ctx.kindOf(procedure).whyCutShort?.(ctx.draft, id) ?? "That choice was already made.";
    return stopped(ctx, why, procedure, standing);
  }
  if (standing?.question.key !== key) return stopped(ctx, "That question has changed.", procedure, standing);
  return then(procedure, standing);
}

const optionIn = (question: Question, given: Answer) =>
  "option" in given ? question.options.find(({ id }) => id === given.option) : undefined;

function give(ctx: Context, address: readonly [string, string, string], given: Answer): Reply {
  return whileOpen(ctx, address, (procedure, standing) => {
    const { question } = standing;
    const option = optionIn(question, given);
    const forAnother = "typed" in given ? typesFor(ctx, question) : standsIn(ctx, option?.who ?? question.who);
    const objection = objectionTo(question, given);
    if (objection && "typed" in given) throw new Refusal(objection);
    if (objection) return stopped(ctx, objection.replace(/\.?$/, "."), procedure, standing);

    // A name would outlive its owner's erasure, so the story says only that the GM chose. The entry says which GM.
    if (forAnother) ctx.draft.aside("The GM chose on the player's behalf.");
    const { game, title, characterId } = procedure;
    ctx.file({
      game,
      characterId,
      summary: `${title}: ${question.filedAs ?? option?.label ?? question.entry?.button}`,
    });
    const next = answer(ctx.draft, procedure, question, { ...given, by: ctx.member.id });
    return presentAt(ctx, procedure, next);
  });
}

/** The controls of every procedure, in any game. */
export const procedureHandlers: Handler[] = [
  on(pressOption, (ctx, id, token, key, option) => give(ctx, [id, token, key], { option })),

  on(pickOption, (ctx, ...address) => give(ctx, address, { option: ctx.picked()[0] ?? "" })),

  on(submitEntry, (ctx, ...address) => give(ctx, address, { typed: ctx.typed("answer") })),

  on(openEntry, (ctx, ...address) =>
    whileOpen(ctx, address, (procedure, standing) => {
      const { key, entry } = standing.question;
      typesFor(ctx, standing.question);
      return entry
        ? { form: entryForm(procedure, key, entry) }
        : stopped(ctx, "That question has changed.", procedure, standing);
    }),
  ),

  on(turnOptions, (ctx, id, page) => {
    const procedure = ctx.draft.need("procedures", id);
    return inPlace(procedureMessage(ctx.view, procedure, look(ctx.draft, procedure), page));
  }),

  on(showProcedure, (ctx, id) => present(ctx, ctx.draft.need("procedures", id))),

  on(openLog, (ctx, id) => postPrivately(logMessage(ctx.draft.need("procedures", id), 0))),

  on(turnLog, (ctx, id, page) => inPlace(logMessage(ctx.draft.need("procedures", id), page))),
];
