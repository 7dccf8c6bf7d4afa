import type { Draft } from "../engine/draft.ts";
import type { Option } from "../engine/question.ts";
import type { Scene } from "../engine/scene.ts";
import type { Character } from "../rows/campaign.ts";
import { ACTIVITIES, type Activity, type Turn } from "../rows/winter-turn.ts";
import { counted, gp } from "../words.ts";
import { LEADS_WARNING } from "./build-assets.ts";
import { upkeepOf } from "./dependents.ts";
import { effectOn } from "./effects.ts";
import { turnIn, turnScene } from "./hero.ts";
import { dependentsOf } from "./people.ts";
import { payOrOwe, tooDear } from "./purse.ts";
import { resolveObligation } from "./settling.ts";
import { isOnTheRoad } from "./travel-scenes.ts";

/** Each activity, with the lifestyle that allows it. */
export const LIFESTYLES: Record<Activity, { name: string; gist: string; cost: number; manner: string }> = {
  "while-away": { name: "While Away the Hours", gist: "Keep your head down", cost: 12, manner: "simply" },
  personal: { name: "Attend to Personal Matters", gist: "Friends, family and love", cost: 120, manner: "in comfort" },
  build: { name: "Build Assets", gist: "Deals, brokers and property", cost: 600, manner: "in style" },
};

interface Plan {
  readonly activity: Activity;
  readonly lifestyle: Activity;
}

/** Any activity can be had at its own lifestyle or a better one. */
const PLANS: readonly Plan[] = ACTIVITIES.flatMap((activity, rank) =>
  ACTIVITIES.slice(rank).map((lifestyle) => ({ activity, lifestyle })),
);

const idOf = ({ activity, lifestyle }: Plan): string =>
  activity === lifestyle ? activity : `${activity}/${lifestyle}`;

function optionFor(hero: Character, upkeep: number, plan: Plan): Option {
  const { name, gist } = LIFESTYLES[plan.activity];
  const { cost, manner } = LIFESTYLES[plan.lifestyle];
  const above = plan.activity !== plan.lifestyle;
  const left = hero.gold - cost;
  const warnings = [
    plan.activity === "build" && LEADS_WARNING,
    left < 0 && `you would owe ${gp(-left)}`,
    upkeep > Math.max(left, 0) && "leaves too little for your dependents",
  ];
  return {
    id: idOf(plan),
    label: `${name}${above ? `, living ${manner}` : ""} (${gp(cost)})`,
    detail: [above ? "The same roll, at a higher price" : gist, ...warnings].filter(Boolean).join(" · "),
    barred: plan.lifestyle === "while-away" ? undefined : tooDear(hero, cost),
    listed: above,
  };
}

/** Step 3. One choice settles both the lifestyle and the activity. */
export function chooseLifestyle(scene: Scene, hero: Character): void {
  const turn = turnIn(scene);
  const stranded = effectOn(scene, hero, "stranded");
  if (stranded) {
    scene.heading("Stranded");
    scene.tell("Snowed in far from home, you have no lifestyle to keep up and no activity to choose.");
    turn.step = 4;
    return;
  }
  if (isOnTheRoad(scene, hero)) {
    const prompt = `${hero.name} is still on the road, and can settle in once the journey is over.`;
    scene.ask("road", { prompt, options: [{ id: "check", label: "Check again" }], always: true });
    turn.step = 3;
    scene.next(lifestyle());
    return;
  }

  const dependents = dependentsOf(scene, hero);
  const upkeep = upkeepOf(dependents);
  const bill = upkeep > 0 ? ` Keeping ${counted(dependents.length, "dependent")} will cost ${gp(upkeep)} more.` : "";
  const picked = scene.ask("lifestyle", {
    prompt: `How will you spend the winter?${bill}`,
    options: PLANS.map((plan) => optionFor(hero, upkeep, plan)),
    listLabel: "Optional: live better than you need to",
    always: true,
  });
  const plan = PLANS.find((each) => idOf(each) === picked) as Plan;
  const { activity } = plan;
  const { cost, manner } = LIFESTYLES[plan.lifestyle];
  const paid = Math.min(cost, hero.gold);
  scene.heading("Lifestyle");
  scene.tell(`You live ${manner}, for ${gp(cost)}.`);
  const debt = payOrOwe(scene, hero, [cost, "a winter's bed and board"]);
  Object.assign(turn, { step: 4, activity, livingPaid: paid, refundable: paid, livingDebtId: debt?.id ?? null });
}

export const lifestyle = turnScene("lifestyle", chooseLifestyle);

export function cancelLivingDebt(draft: Draft, { livingDebtId }: Turn): void {
  const debt = livingDebtId ? draft.get("obligations", livingDebtId) : undefined;
  if (debt?.open) resolveObligation(draft, debt);
}
