import type { Context } from "../../src/commands/framework/context.ts";
import { NO_INPUT } from "../../src/commands/framework/request.ts";
import { transact } from "../../src/commands/framework/transact.ts";
import { GAMES } from "../../src/commands/games.ts";
import { newId } from "../../src/db/ids.ts";
import type { Draft } from "../../src/domain/engine/draft.ts";
import { answer, look, preview } from "../../src/domain/engine/procedure.ts";
import { emptyStore } from "./database.ts";
import { loadedDice } from "./dice.ts";

/** A campaign in a real database, for testing rules without Discord. Each `act` is one saved action by the GM. */
export function newCampaign({ seed }: { seed?: number } = {}) {
  const { dice, roll, unrolled } = loadedDice(seed);
  const store = emptyStore();
  const runtime = { store, games: GAMES, dice, newId, now: Date.now };
  const caller = { id: "1", name: "GM", isBot: false, roles: [], managesServer: true };
  const request = { guildId: "1", channelIds: [], caller, from: null, input: NO_INPUT, attachmentLimit: 2 ** 20 };

  const act = <T>(work: (draft: Draft, ctx: Context) => T): T =>
    transact(runtime, request, "campaign", (ctx) => work(ctx.draft, ctx));

  /** A member's id, with any preferences given. */
  const member = (name: string, preferences = {}) =>
    act((_, ctx) => {
      const saved = { ...ctx.memberFor({ id: name, name, isBot: false }), ...preferences };
      store.members.save(saved);
      if (saved.veils) store.users.setVeils(request.guildId, name, saved.veils);
      return saved.id;
    });

  /** Plays a procedure. Options are named by id, label or a pattern for the label. */
  function playing({ id }: { id: string }) {
    const at = (work) =>
      act((draft) => {
        const procedure = draft.need("procedures", id);
        return work(draft, procedure, look(draft, procedure));
      });
    const optionIn = (standing, wanted) => {
      const options = standing?.question.options ?? [];
      const found = options.find((each) => each.id === wanted || each.label === wanted || wanted.test?.(each.label));
      if (!found) throw new Error(`No option ${wanted} among [${options.map((each) => each.label)}]`);
      return found;
    };
    return {
      id,
      get question() {
        return at((_, __, standing) => standing?.question);
      },
      /** Everything told so far, a line each. */
      get told(): string {
        return at((_, { log }, standing) => [...log, ...(standing?.story ?? [])].map(({ text }) => text).join("\n"));
      },
      option: (wanted) => at((_, __, standing) => optionIn(standing, wanted)),
      choose: (wanted) =>
        at((draft, procedure, standing) => {
          const option = optionIn(standing, wanted).id;
          answer(draft, procedure, standing.question, { option });
        }),
      type: (typed) => at((draft, procedure, standing) => answer(draft, procedure, standing.question, { typed })),
      preview: (wanted) =>
        at((draft, procedure, standing) => preview(draft, procedure, standing.question, optionIn(standing, wanted).id)),
    };
  }

  return { store, act, member, playing, roll, unrolled };
}
