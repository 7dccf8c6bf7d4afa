import { latestChallenge } from "../../domain/village/challenge.ts";
import { folded } from "../../domain/words.ts";
import type { Choice } from "../../views/message.ts";
import { jobChoices } from "../../views/village/forms.ts";
import { type CommandOption, text } from "../framework/options.ts";

/** Suggests the metrics in play, then `extras`. It gives an extra's value, or else what was sent, for `metricIn`. */
export function jobOption(description: string, extras: readonly Choice[] = []): CommandOption<string | undefined> {
  const plain = text(description);
  return {
    definition: { ...plain.definition, autocomplete: true } as typeof plain.definition,
    read(ctx, name) {
      const sent = plain.read(ctx, name);
      return extras.find(({ label }) => label === sent)?.value ?? sent;
    },
    suggest({ draft }, typed) {
      const challenge = latestChallenge(draft);
      const all = [...(challenge ? jobChoices(challenge) : []), ...extras];
      return all.filter(({ label }) => folded(label).includes(folded(typed)));
    },
  };
}
