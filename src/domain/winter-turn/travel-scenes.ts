import type { Draft } from "../engine/draft.ts";
import { begin, defineScene } from "../engine/procedure.ts";
import type { Option, Who } from "../engine/question.ts";
import type { Scene } from "../engine/scene.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Character } from "../rows/campaign.ts";
import type { Procedure } from "../rows/procedure.ts";
import type { Journey } from "../rows/winter-turn.ts";
import { MAX_EXHAUSTION, type Winter } from "../rows/winter-turn.ts";
import { MODIFIER, wholeNumber } from "../typed.ts";
import { counted, listed, signed } from "../words.ts";
import { addEffect, exhaust, exhaustionOf, isStranded } from "./effects.ts";
import { doubtAbout, exposedOn, JOURNEY, oddsOn, travellersOn } from "./travel.ts";
import { longOdds, resultOf, SAVE_DC, saveAt } from "./travel-odds.ts";

export const EXTRA_RATIONS_A_LEG = 2;

/** The key of the GM's question before each leg. */
export const AT_A_HALT = "halt";

const journeyIn = (scene: Scene): Journey => scene.need("journeys", scene.procedure.id);

const playerOf = ({ playerId }: Character): Who => (playerId ? { memberId: playerId } : "gm");

const namesOf = (characters: readonly Character[]): string => listed(characters.map(({ name }) => name));

function wayOn(scene: Scene, journey: Journey): Option {
  if (!oddsOn(scene, journey)) return { id: "saves", label: "Ask for Con saves", tone: "primary" };
  if (journey.walked > 0) return { id: "on", label: `Travel leg ${journey.walked + 1}`, tone: "primary" };
  const inDoubt = travellersOn(scene, journey).some((each) => doubtAbout(scene, journey, each));
  return inDoubt
    ? { id: "anyway", label: "Set out anyway", tone: "danger", detail: "Those marked ⚠️ travel too" }
    : { id: "go", label: "Set out", tone: "primary" };
}

const halt = defineScene("journey-halt", (scene) => {
  const journey = journeyIn(scene);
  const atHome = journey.walked === 0;
  const choice = scene.ask(AT_A_HALT, {
    who: "gm",
    prompt: atHome ? "Does the party set out?" : "Does the party press on?",
    options: [wayOn(scene, journey), { id: "stop", label: atHome ? "Call it off" : "End the journey here" }],
  });
  if (choice === "saves") {
    scene.next(askForSaves());
  } else if (choice === "stop") {
    scene.tell(atHome ? "The party stays by the fire." : "The journey ends here, and nobody is stranded.");
    if (!atHome) tellRations(scene, journey);
  } else {
    if (atHome) setOut(scene, journey);
    scene.next(leg({}));
  }
});

function setOut(scene: Scene, journey: Journey): void {
  const chance = longOdds(oddsOn(scene, journey)?.arrive ?? 0);
  scene.tell(`Into the snow: ${namesOf(travellersOn(scene, journey))}.`);
  scene.aside(`${counted(journey.legs, "leg")} to go. The chance of arriving is ${chance}.`);
}

/** One traveller a scene, so that each answer is on the sheet before the next player is asked. */
const askForSaves = defineScene("journey-con-save", (scene) => {
  const traveller = exposedOn(scene, journeyIn(scene)).find(({ conSave }) => conSave === null);
  if (!traveller) {
    scene.next(halt());
    return;
  }
  traveller.conSave = scene.askTyped(`con-${traveller.id}`, {
    prompt: `What is ${traveller.name}'s Constitution save modifier?`,
    who: playerOf(traveller),
    entry: {
      button: "Enter Con save",
      label: "Con save",
      hint: "The modifier on your sheet, such as +2. It is kept for next time",
      read: (typed) => wholeNumber("A Con save", typed, MODIFIER),
    },
  });
  scene.change(`${traveller.name}'s Con save is ${signed(traveller.conSave)}`);
  scene.next(askForSaves());
});

const leg = JOURNEY.defineScene("leg", "journey-leg", (scene) => {
  const journey = journeyIn(scene);
  const exposed = exposedOn(scene, journey);
  scene.heading(`Leg ${journey.walked + 1} of ${journey.legs}: DC ${SAVE_DC} against the cold`);
  const results = exposed.map((traveller) => {
    const save = { ...saveAt(traveller.conSave ?? 0), label: traveller.name };
    return resultOf(scene.roll(`save-${traveller.id}`, save, { by: playerOf(traveller) }));
  });

  journey.walked += 1;
  for (const traveller of exposed.filter((_, index) => results[index] === "exhausted")) tire(scene, traveller);
  const overcome = exposed.filter((_, index) => results[index] === "severe");
  if (results.every((result) => result === "passed")) scene.tell("The cold gets the better of nobody.");
  if (overcome.length > 0) scene.tell(`The cold is too much for ${namesOf(overcome)}.`);

  if (overcome.length > 0 && journey.walked > 1) strand(scene, journey);
  else if (overcome.length > 0) finish(scene, journey, "The party turns back");
  else if (journey.walked === journey.legs) finish(scene, journey, "The party arrives");
  else scene.next(halt());
});

function tire(scene: Scene, traveller: Character): void {
  exhaust(scene, traveller, 1);
  if (exhaustionOf(scene, traveller) < MAX_EXHAUSTION) return;
  scene.aside(`Six levels of exhaustion kill. What becomes of ${traveller.name} is for the GM to say.`);
}

function tellRations(scene: Scene, { walked, travellers }: Journey): void {
  const each = walked * EXTRA_RATIONS_A_LEG;
  scene.tell(`Cross off ${each} extra rations each, ${each * travellers.length} in all.`);
}

function finish(scene: Scene, journey: Journey, ending: string): void {
  scene.heading(ending);
  tellRations(scene, journey);
  scene.ruling("The journey costs nobody their Winter Turn.");
}

function strand(scene: Scene, journey: Journey): void {
  scene.heading("The party hunkers down until spring");
  for (const traveller of travellersOn(scene, journey)) addEffect(scene, traveller, "stranded");
  tellRations(scene, journey);
  scene.ruling("Being stranded skips lifestyle and activity. Assets still roll, and dependents still eat.");
}

/** Lays a journey before the GM. Nothing is rolled until they send the party out. */
export function planJourney(draft: Draft, winter: Winter, travellers: readonly Character[], legs: number): Procedure {
  if (travellers.length === 0) throw new Refusal("Pick at least one traveller.");
  if (travellers.length > LIMITS.travellers) throw new Refusal(`At most ${LIMITS.travellers} can travel together.`);
  for (const traveller of travellers) {
    if (traveller.retired) throw new Refusal(`${traveller.name} has retired. /character sheet offers a way back.`);
    if (isStranded(draft, traveller)) {
      throw new Refusal(`${traveller.name} is stranded until spring. After a rescue, end that with /character edit.`);
    }
  }
  const ids = travellers.map(({ id }) => id);
  const { id } = draft.add("journeys", { winterId: winter.id, travellers: ids, shielded: [], legs, walked: 0 });
  return begin(draft, { id, subjectId: id, game: "winter-turn", kind: "journey", title: "A winter journey" }, [halt()]);
}
