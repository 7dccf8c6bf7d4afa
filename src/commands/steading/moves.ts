import { Refusal } from "../../domain/refusal.ts";
import type { Fact } from "../../domain/rows/procedure.ts";
import { MOVES } from "../../domain/steading/moves/index.ts";
import {
  type Answers,
  detailsOf,
  givenFor,
  isWorthAsking,
  makeMove,
  titleOf,
} from "../../domain/steading/moves/making.ts";
import type { Detail, Move } from "../../domain/steading/moves/move.ts";
import { offerMove, pickDetail, pickMove, takeMove } from "../../views/steading/controls.ts";
import {
  moveCard,
  moveName,
  movesMessage,
  movesOnOffer,
  NO_ANSWER,
  packAnswers,
  unpackAnswers,
} from "../../views/steading/moves.ts";
import { type Action, action, type Handler, OUT_OF_DATE, on } from "../framework/command.ts";
import type { Context } from "../framework/context.ts";
import { lookup } from "../framework/lookup.ts";
import { type CommandOption, flag, integer, required } from "../framework/options.ts";
import { postPrivately, type Shown, showPrivately } from "../framework/reply.ts";
import { present } from "../procedures.ts";
import { adjustmentOptions } from "./adjustment.ts";

const gmsCall = ({ title, gmOnly }: Move): string | undefined => gmOnly && `call for ${title}`;

function play(ctx: Context, move: Move, answers: Answers, procedureId?: string): Shown {
  const { draft } = ctx;
  if (move.gmOnly) ctx.requireGm(gmsCall(move));
  ctx.file({ summary: titleOf(draft, move, givenFor(draft, move, answers)) });
  const procedure = makeMove(draft, move, answers, { memberId: ctx.member.id, isGm: ctx.isGm }, procedureId);
  return { ...present(ctx, procedure), where: "public" };
}

const offer = (ctx: Context, move: Move, answers: Answers = {}): Shown =>
  showPrivately(ctx, moveCard(ctx.view.draft, move, answers, ctx.isGm, ctx.draft.newId()));

function optionFor(detail: Detail): CommandOption<Fact | undefined> {
  const { description } = detail;
  if (detail.kind === "flag") return flag(description);
  if (detail.kind === "number") {
    const amount = integer(description, detail.bounds);
    return detail.required ? required(amount) : amount;
  }
  const { noun, whenNone, among } = detail;
  const subject = lookup(description, { noun, whenNone, among: ({ draft }) => among(draft) });
  return { ...subject, read: (ctx, name) => subject.read(ctx, name)?.id };
}

const commandFor = (move: Move): Action =>
  action<Record<string, CommandOption<Fact | undefined>>>({
    description: move.gist,
    gmOnly: gmsCall(move),
    options: {
      ...Object.fromEntries(detailsOf(move).map(([name, detail]) => [name, optionFor(detail)])),
      ...(move.dice && adjustmentOptions),
    },
    run: (ctx, { with: edge, ...answers }) => play(ctx, move, { ...answers, edge }),
  });

const anyMove = action({
  description: "Make any move, such as the hunt or the inn's. With no name, list them with their odds",
  options: {
    name: lookup("Which move", {
      noun: "move",
      among({ draft }) {
        const offered = movesOnOffer(draft);
        const likeliestFirst = [...offered, ...MOVES.filter((move) => !offered.includes(move))];
        return likeliestFirst.map((move) => ({ id: move.id, name: move.title, move }));
      },
      label: ({ move }) => moveName(move),
    }),
    ...adjustmentOptions,
  },
  run(ctx, { name, with: edge, modifier }) {
    if (!name) return postPrivately(movesMessage(ctx.view.draft));
    const { move } = name;
    const asks = detailsOf(move).some(([, detail]) => isWorthAsking(ctx.draft, detail));
    const adjusted = edge !== undefined || modifier !== undefined;
    return asks && !adjusted ? offer(ctx, move) : play(ctx, move, { edge, modifier });
  },
});

export const moveCommands: Record<string, Action> = {
  ...Object.fromEntries(MOVES.filter(({ minor }) => !minor).map((move) => [move.id, commandFor(move)])),
  move: anyMove,
};

function moveAt(id: string | undefined): Move {
  const move = MOVES.find((each) => each.id === id);
  if (!move) throw new Refusal(OUT_OF_DATE);
  return move;
}

export const moveHandlers: Handler[] = [
  on(pickMove, (ctx) => offer(ctx, moveAt(ctx.picked()[0]))),

  on(offerMove, (ctx, id, packed) => offer(ctx, moveAt(id), unpackAnswers(moveAt(id), packed))),

  on(pickDetail, (ctx, id, packed, name) => {
    const [move, [picked]] = [moveAt(id), ctx.picked()];
    const answers = { ...unpackAnswers(move, packed), [name]: picked === NO_ANSWER ? null : picked };
    return offer(ctx, move, unpackAnswers(move, packAnswers(move, answers)));
  }),

  on(takeMove, (ctx, id, packed, procedureId) => {
    const move = moveAt(id);
    if (procedureId && ctx.draft.get("procedures", procedureId)) {
      throw new Refusal(`That ${move.title} has been made. To make another, pick it again in /steading view.`);
    }
    return play(ctx, move, unpackAnswers(move, packed), procedureId || undefined);
  }),
];
