import { LIMITS } from "../../domain/limits.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Cue, Threat } from "../../domain/rows/steading.ts";
import { closeCue, openNote } from "../../domain/steading/cues.ts";
import { addThreat, DEAL_WITH, looming, reviseThreat, THREAT_VERBS } from "../../domain/steading/threats.ts";
import { oneLine } from "../../domain/typed.ts";
import {
  dismissCue,
  openCueForm,
  openThreatForm,
  revealThreat,
  submitCueForm,
  submitThreatForm,
  turnThreats,
} from "../../views/steading/controls.ts";
import { cueForm, LIST_KEYS, threatForm } from "../../views/steading/forms.ts";
import { steadingNews } from "../../views/steading/stats.ts";
import { hiddenThreatMessage, threatsMessage } from "../../views/steading/threats.ts";
import { action, type Handler, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { noSuch } from "../framework/lookup.ts";
import { choice } from "../framework/options.ts";
import { post, postPrivately, type Shown, showPrivately } from "../framework/reply.ts";
import { showInbox } from "../inbox.ts";
import { nameAmong, noteOption, renameOption } from "./names.ts";

const GM_ONLY = "see or change threats";

/** Every change to a threat ends here, so that one that is hidden is filed and answered in secret. */
function report(ctx: Context, threat: Threat): Shown {
  if (threat.revealed) return post(steadingNews(ctx.draft));
  ctx.file({ secret: true });
  return postPrivately(hiddenThreatMessage(ctx.draft, threat));
}

/** Its old name and note stay secret: in an entry of their own, and out of the command that a public reply quotes. */
function revealRevised(ctx: Context, threat: Threat): Shown {
  const revision = postPrivately(steadingNews(ctx.draft));
  ctx.file({ secret: true });
  ctx.save();
  DEAL_WITH.reveal(ctx.draft, threat);
  return { ...revision, followUp: report(ctx, threat) };
}

function stillLooming(ctx: Context, id: string): Threat {
  const threat = ctx.draft.need("threats", id);
  if (threat.resolved) throw new Refusal(`${threat.name} has been resolved already.`);
  return threat;
}

export const threat = action({
  description: "Add, worsen, reveal or resolve a threat. With no name, list them all in private",
  gmOnly: GM_ONLY,
  options: {
    name: nameAmong("A new threat, hidden until you reveal it, or one from the list", ({ draft }) => looming(draft)),
    action: choice("What happens to it (a new name is added, if left out)", ["add", ...THREAT_VERBS] as const),
    note: noteOption(LIMITS.threatNoteLength),
    rename: renameOption,
  },
  run(ctx, { name, action: verb, note, rename }) {
    const { draft } = ctx;
    if (!name && (verb || rename || note !== undefined)) throw new Refusal("Say which threat in the name option.");
    if (!name) return postPrivately(threatsMessage(draft, 0, true));
    const known = draft.named("threats", name, { resolved: false });
    if (verb === "add" || (!known && !verb && !rename))
      return report(ctx, addThreat(draft, rename ?? name, note ?? null));
    if (!known) throw noSuch("threat", name, looming(draft), "Give only a name to add one.");

    reviseThreat(draft, known, { name: rename, note });
    if (verb === "reveal" && !known.revealed && draft.changes().length > 0) return revealRevised(ctx, known);
    if (verb) DEAL_WITH[verb](draft, known);
    if (draft.changes().length === 0) {
      throw new Refusal(`${known.name} is already a threat. Use the action option to worsen, reveal or resolve it.`);
    }
    return report(ctx, known);
  },
});

function typedThreat(ctx: Context): Threat {
  const note = ctx.typed("note");
  const name = oneLine("The name", ctx.typed("name"));
  return addThreat(ctx.draft, name, note ? oneLine("The note", note, LIMITS.threatNoteLength) : null);
}

function pickedThreat(ctx: Context): Threat {
  const [id, another] = LIST_KEYS.flatMap((key) => ctx.picked(key));
  if (!id || another) throw new Refusal("Pick exactly one threat.");
  return stillLooming(ctx, id);
}

function cueForGm(ctx: Context, id: string): Cue {
  ctx.requireGm(GM_ONLY);
  return openNote(ctx.draft, "cues", id);
}

export const threatHandlers: Handler[] = [
  on(turnThreats, (ctx, page) => showPrivately(ctx, threatsMessage(ctx.view.draft, page, ctx.isGm))),

  on(openThreatForm, (ctx) => {
    ctx.requireGm(GM_ONLY);
    return { form: threatForm() };
  }),

  on(submitThreatForm, (ctx) => {
    ctx.requireGm(GM_ONLY);
    return report(ctx, typedThreat(ctx));
  }),

  on(revealThreat, (ctx, id) => {
    ctx.requireGm(GM_ONLY);
    const hidden = stillLooming(ctx, id);
    DEAL_WITH.reveal(ctx.draft, hidden);
    return report(ctx, hidden);
  }),

  on(openCueForm, (ctx, id, verb) => {
    cueForGm(ctx, id);
    if (verb !== "add" && looming(ctx.draft).length === 0) throw new Refusal(`There is no threat left to ${verb}.`);
    return { form: cueForm(ctx.draft, id, verb) };
  }),

  on(submitCueForm, (ctx, id, verb) => {
    const { draft } = ctx;
    const cue = cueForGm(ctx, id);
    const touched = verb === "add" ? typedThreat(ctx) : pickedThreat(ctx);
    if (verb !== "add") DEAL_WITH[verb](draft, touched);
    // Threats that abound take as many as the GM likes, and resolving one threat does not stand for stirring another.
    if (cue.kind === "insight" || (cue.kind === "threat" && verb !== "resolve")) draft.remove("cues", cue);
    return report(ctx, touched);
  }),

  on(dismissCue, (ctx, id) => {
    closeCue(ctx.draft, cueForGm(ctx, id));
    ctx.file({ secret: true });
    return showInbox(ctx);
  }),
];
