import type { Option } from "../engine/question.ts";
import type { Scene } from "../engine/scene.ts";
import { BOOK_PRICES, type Character, type Prices } from "../rows/campaign.ts";
import { ACTIVITIES, type Activity } from "../rows/winter-turn.ts";
import { counted, gp } from "../words.ts";
import { leadsWarning } from "./build-assets.ts";
import { upkeepOf } from "./dependents.ts";
import { isStranded } from "./effects.ts";
import { pricesIn, reachStep, turnIn, turnScene } from "./hero.ts";
import { countDependents } from "./people.ts";
import { payOrOwe, tooDear } from "./purse.ts";
import { isOnTheRoad } from "./travel.ts";

/** Each activity, with the lifestyle that allows it. */
export const LIFESTYLES: Record<Activity, { name: string; gist: string; manner: string }> = {
  "while-away": { name: "While Away the Hours", gist: "Keep your head down", manner: "simply" },
  personal: { name: "Attend to Personal Matters", gist: "Friends, family and love", manner: "in comfort" },
  build: { name: "Build Assets", gist: "Deals, brokers and property", manner: "in style" },
};

interface Plan {
  readonly activity: Activity;
  readonly lifestyle: Activity;
}

/** Any activity can be had at its own lifestyle or a better one. */
const PLANS: readonly Plan[] = ACTIVITIES.flatMap((activity, rank) =>
  ACTIVITIES.slice(rank).map((lifestyle) => ({ activity, lifestyle })),
);

/** A house price is part of it, so that a button which shows some other price charges nothing. */
function idOf({ activity, lifestyle }: Plan, prices: Prices): string {
  const id = activity === lifestyle ? activity : `${activity}/${lifestyle}`;
  return prices[lifestyle] === BOOK_PRICES[lifestyle] ? id : `${id}@${prices[lifestyle]}`;
}

function optionFor(scene: Scene, hero: Character, upkeep: number, plan: Plan): Option {
  const prices = pricesIn(scene);
  const { name, gist } = LIFESTYLES[plan.activity];
  const { manner } = LIFESTYLES[plan.lifestyle];
  const cost = prices[plan.lifestyle];
  const above = plan.activity !== plan.lifestyle;
  const left = hero.gold - cost;
  const warnings = [
    plan.activity === "build" && leadsWarning(scene),
    left < 0 && `you would owe ${gp(-left)}`,
    upkeep > Math.max(left, 0) && "leaves too little for your dependents",
  ];
  return {
    id: idOf(plan, prices),
    label: `${name}${above ? `, living ${manner}` : ""} (${gp(cost)})`,
    detail: [above ? "The same roll, at a higher price" : gist, ...warnings].filter(Boolean).join(" · "),
    barred: plan.lifestyle === "while-away" ? undefined : tooDear(hero, cost),
    listed: above,
  };
}

/** Step 3. One choice settles both the lifestyle and the activity. */
export function chooseLifestyle(scene: Scene, hero: Character): void {
  if (isStranded(scene, hero)) {
    scene.heading("Stranded");
    scene.tell("Snowed in far from home, you have no lifestyle to keep up and no activity to choose.");
    reachStep(scene, hero, 4);
    return;
  }
  if (isOnTheRoad(scene, hero)) {
    const prompt = `${hero.name} is still on the road, and can settle in once the journey is over.`;
    scene.ask("road", { prompt, options: [{ id: "check", label: "Check again" }], always: true });
    reachStep(scene, hero, 3);
    scene.next(lifestyle());
    return;
  }

  const dependents = countDependents(scene, hero);
  const prices = pricesIn(scene);
  const upkeep = upkeepOf(scene, hero, prices);
  const bill = upkeep > 0 ? ` Keeping ${counted(dependents, "dependent")} will cost ${gp(upkeep)} more.` : "";
  const picked = scene.ask("lifestyle", {
    prompt: `How will you spend the winter?${bill}`,
    options: PLANS.map((plan) => optionFor(scene, hero, upkeep, plan)),
    listLabel: "Optional: live better than you need to",
    always: true,
  });
  const plan = PLANS.find((each) => idOf(each, prices) === picked) as Plan;
  const { activity } = plan;
  const { manner } = LIFESTYLES[plan.lifestyle];
  const cost = prices[plan.lifestyle];
  const paid = Math.min(cost, hero.gold);
  reachStep(scene, hero, 4);
  scene.heading("Lifestyle");
  scene.tell(`You live ${manner}, for ${gp(cost)}.`);
  const debt = payOrOwe(scene, hero, [cost, "a winter's bed and board"]);
  Object.assign(turnIn(scene), { activity, livingPaid: paid, refundable: paid, livingDebtId: debt?.id ?? null });
}

export const lifestyle = turnScene("lifestyle", chooseLifestyle);
