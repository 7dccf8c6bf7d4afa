import type { Runtime } from "../commands/framework/context.ts";
import type { Reply } from "../commands/framework/reply.ts";
import type { Request } from "../commands/framework/request.ts";
import { Refusal } from "../domain/refusal.ts";
import { splitControlId } from "../views/control.ts";
import { doAgain, filledIn, reopenForm, resendForm } from "../views/delivery.ts";
import type { Button, Form } from "../views/message.ts";
import { Recent } from "./recent.ts";
import type { Route } from "./routes.ts";

const KEPT_MS = 3_600_000;

/** An action as someone asked for it. */
export interface Asked {
  /** The words that call its command, or the id of its control. */
  readonly name: string;
  readonly route: Route<Reply>;
  readonly request: Request;
  /** The form that it was sent from, unless that was opened before a restart. */
  readonly form?: Form | undefined;
  /** Whether its sender has been shown that it was done once already, and wants it all the same. */
  readonly insisted?: boolean;
}

/** A second try comes from a private message, so what would have replaced a public one is posted anew. */
function fromElsewhere({ game, handle }: Route<Reply>, from: Request["from"]): Route<Reply> {
  return {
    game,
    handle(ctx) {
      const reply = handle(ctx);
      return "where" in reply && reply.where === "in-place" && from === "public"
        ? { ...reply, where: "public" }
        : reply;
    },
  };
}

/**
 * Keeps what was typed into a form that was refused, or a command that was held back, so that a button can try it
 * again. It is kept in memory alone: it may be private, and no campaign depends on it.
 */
export class SecondTries {
  readonly #newId: Runtime["newId"];
  readonly #forms: Recent<Form>;
  readonly #kept: Recent<Asked>;

  constructor({ newId, now }: Runtime) {
    this.#newId = newId;
    this.#forms = new Recent(KEPT_MS, now);
    this.#kept = new Recent(KEPT_MS, now);
  }

  opened(form: Form, { caller }: Request): void {
    this.#forms.set(`${caller?.id} ${form.id}`, form);
  }

  formSent(formId: string, { caller }: Request): Form | undefined {
    return this.#forms.get(`${caller?.id} ${formId}`);
  }

  /** Discord allows no form in answer to a form, so a button opens it again. */
  toCorrect(asked: Asked): Button[] {
    return asked.form ? [{ id: reopenForm(this.#keep(asked)), label: "Correct the form", tone: "primary" }] : [];
  }

  toInsist(asked: Asked): Button {
    return { id: doAgain(this.#keep(asked)), label: "Do it a second time" };
  }

  /** The action that one of these controls stands for. Any other control gives nothing. */
  resume(customId: string, request: Request): Asked | undefined {
    const { key, args } = splitControlId(customId);
    if (![doAgain, reopenForm, resendForm].some((control) => control.key === key)) return undefined;
    const [id = ""] = args;
    const kept = this.#kept.get(id);
    if (!kept) throw new Refusal("That has been sent already, or has expired. Nothing was changed.");

    const { from, input } = kept.request;
    if (key === reopenForm.key && kept.form) {
      const form = { ...filledIn(kept.form, input), id: resendForm(id) };
      return { name: customId, request, route: { game: "campaign", handle: () => ({ form }) } };
    }
    this.#kept.delete(id);
    const insisted = key === doAgain.key;
    const again = { ...request, from, input: insisted ? input : request.input };
    return { ...kept, insisted, request: again, route: fromElsewhere(kept.route, from) };
  }

  #keep(asked: Asked): string {
    const id = this.#newId();
    this.#kept.set(id, asked);
    return id;
  }
}
