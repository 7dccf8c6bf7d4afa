import { Draft } from "../engine/draft.ts";
import type { Option } from "../engine/question.ts";
import { percent } from "../words.ts";
import { type Outlook, outlookOf, outlookPastThisStage } from "./outlook.ts";

/** `shortage 64% → 51%`, or nothing if the two read alike. */
export function shiftBetween(before: Outlook, after: Outlook): string | undefined {
  const [from, to] = [percent(before.shortage), percent(after.shortage)];
  return from === to ? undefined : `${before.nextWinter ? "next winter" : "shortage"} ${from} → ${to}`;
}

const weighing =
  (lookOut: (trial: Draft) => Outlook) =>
  <Id extends string>(draft: Draft, option: Option<Id>, take: (trial: Draft) => unknown): Option<Id> => ({
    ...option,
    // Worked out only when it is shown, so that the pick does not depend on all that the outlook reads.
    get stake() {
      if (option.barred) return undefined;
      const trial = new Draft(draft, draft.world);
      take(trial);
      return shiftBetween(outlookOf(draft), lookOut(trial));
    },
  });

/** An option that shows what taking it does to the winter outlook. */
export const weighed = weighing(outlookOf);

/** The same, for an answer to a bill that the outlook has so far taken to be paid in full. */
export const weighedInstead = weighing(outlookPastThisStage);
