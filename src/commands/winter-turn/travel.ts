import { activeCharacters } from "../../domain/campaign/characters.ts";
import { advance, look } from "../../domain/engine/procedure.ts";
import { Refusal } from "../../domain/refusal.ts";
import type { Winter } from "../../domain/rows/winter-turn.ts";
import { LEGS } from "../../domain/rows/winter-turn.ts";
import { isStranded } from "../../domain/winter-turn/effects.ts";
import { openJourneyOf } from "../../domain/winter-turn/travel.ts";
import { AT_A_HALT, planJourney } from "../../domain/winter-turn/travel-scenes.ts";
import { latestWinter } from "../../domain/winter-turn/winters.ts";
import { procedureMessage } from "../../views/procedure.ts";
import { partyForm, pickShielded, sendParty } from "../../views/winter-turn/travel.ts";
import { action, type Handler, on } from "../framework/command.ts";
import { integer, required } from "../framework/options.ts";
import { overtaken } from "../framework/reply.ts";
import { present } from "../procedures.ts";
import { currentWinter } from "./current.ts";

const DEED = "start a journey";

function requireSnow(winter: Winter | undefined): void {
  if (winter && !winter.open) {
    throw new Refusal(`Winter ${winter.number} is over, and the roads are clear. Open the next with /winter begin.`);
  }
}

export const travel = action({
  description: "Send characters on a winter journey, with the odds shown first",
  gmOnly: DEED,
  options: { legs: required(integer("How many legs the journey has", LEGS)) },
  run({ draft }, { legs }) {
    requireSnow(latestWinter(draft));
    const characters = activeCharacters(draft);
    if (characters.length === 0) throw new Refusal("There is nobody to travel. Make a character with /character add.");
    const free = characters.filter((each) => !isStranded(draft, each));
    if (free.length === 0) {
      throw new Refusal("Everyone is stranded until spring. After a rescue, end that with /character edit.");
    }
    return { form: partyForm(free, legs) };
  },
});

export const travelHandlers: Handler[] = [
  on(sendParty, (ctx, legs) => {
    const { draft } = ctx;
    ctx.requireGm(DEED);
    const winter = currentWinter(ctx);
    requireSnow(winter);
    const picked = Object.keys(ctx.request.input.picks).flatMap((key) => ctx.picked(key));
    const travellers = picked.map((id) => draft.need("characters", id));
    for (const traveller of travellers) {
      const underWay = openJourneyOf(draft, traveller);
      if (!underWay) continue;
      const text = `${traveller.name} is already on this journey. Finish it or call it off before starting another.`;
      return { ...present(ctx, draft.need("procedures", underWay.id)), notice: { text } };
    }
    ctx.file({ summary: "A winter journey is planned" });
    return present(ctx, planJourney(draft, winter, travellers, legs));
  }),

  on(pickShielded, (ctx, id, token) => {
    const { draft } = ctx;
    ctx.requireGm("say who is protected");
    const procedure = draft.need("procedures", id);
    const standing = look(draft, procedure);
    if (procedure.token !== token || standing?.question.key !== AT_A_HALT) {
      return overtaken("The journey has moved on.", procedureMessage(ctx.view, procedure, standing));
    }
    const journey = draft.need("journeys", id);
    journey.shielded = journey.travellers.filter((each) => ctx.picked().includes(each));
    // A new token, so that nobody sets out from a copy of the message that shows the old odds.
    advance(draft, procedure);
    ctx.file({ summary: `${procedure.title}: who is protected` });
    return present(ctx, procedure);
  }),
];
