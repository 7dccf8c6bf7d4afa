import type { Draft } from "../engine/draft.ts";
import { begin } from "../engine/procedure.ts";
import { Refusal } from "../refusal.ts";
import { BOOK_PRICES, type Character } from "../rows/campaign.ts";
import type { Procedure, Step } from "../rows/procedure.ts";
import type { Activity, Winter } from "../rows/winter-turn.ts";
import { counted } from "../words.ts";
import { income } from "./asset-income.ts";
import { buildAssets } from "./build-assets.ts";
import { dependents } from "./dependents.ts";
import { isStranded, wardsOf } from "./effects.ts";
import { reachStep, turnIn, turnScene } from "./hero.ts";
import { chooseLifestyle, LIFESTYLES, lifestyle } from "./lifestyle.ts";
import { personalMatters } from "./personal-matters.ts";
import { whileAway } from "./while-away.ts";

/** The book's six steps. */
export const STEPS = ["Recovery", "Income", "Lifestyle", "Dependents", "Activity", "Spring"] as const;

/** The chronicle knows these by their words, so rewording one brings it back in every earlier turn. */
export const STOCK_LINES = {
  recovery: "Recovery",
  mending: "Wounds, diseases and curses pass, unless they are permanent. Your gear is mended.",
  spring: "Spring arrives",
  reunion: "Buy what you need, and find the others at the bar.",
};

const reach = turnScene("reach", (scene, hero, { step }: { step: number }) => reachStep(scene, hero, step));

/** Step 1. It reads the sheet afresh until the first press, so whatever is corrected before then counts. */
const opening = turnScene("opening", (scene, hero) => {
  scene.heading(STOCK_LINES.recovery);
  scene.tell(STOCK_LINES.mending);
  const assets = scene.count("assets", { characterId: hero.id });
  if (assets === 0 && !isStranded(scene, hero)) return chooseLifestyle(scene, hero);

  const label = assets > 0 ? `Roll income for ${counted(assets, "asset")}` : "Sit out the winter";
  const prompt = "Check the sheet above. Nothing is rolled or paid until you go on.";
  scene.ask("start", { prompt, options: [{ id: "start", label, tone: "primary" }], always: true });
  reachStep(scene, hero, 2);
  scene.next(...(assets > 0 ? [income()] : []), reach({ step: 3 }), lifestyle());
});

const ACTIVITY_SCENES: Record<Activity, () => Step> = {
  "while-away": whileAway,
  personal: personalMatters,
  build: buildAssets,
};

/** Step 5. */
const activity = turnScene("activity", (scene, hero) => {
  const turn = turnIn(scene);
  reachStep(scene, hero, 5);
  if (!turn.activity) return;
  scene.heading(LIFESTYLES[turn.activity].name);
  scene.next(ACTIVITY_SCENES[turn.activity]());
});

/** Step 6. */
const spring = turnScene("spring", (scene, hero) => {
  reachStep(scene, hero, 6);
  scene.heading(STOCK_LINES.spring);
  scene.tell(STOCK_LINES.reunion);
  for (const { name } of wardsOf(scene, hero)) scene.tell(`${name} is already packed, and will not be left behind.`);
});

export function startTurn(draft: Draft, winter: Winter, character: Character): Procedure {
  if (character.retired) throw new Refusal(`${character.name} has retired, and takes no more winter turns.`);
  const { id } = draft.add("turns", {
    winterId: winter.id,
    characterId: character.id,
    step: 1,
    activity: null,
    livingPaid: 0,
    livingDebtId: null,
    keepDebtId: null,
    refundable: null,
    openingGold: null,
    netGold: 0,
    prices: BOOK_PRICES,
    tableIds: [],
    partyXp: 0,
    highlights: [],
    gained: [],
  });
  const title = `Winter ${winter.number}: ${character.name}`;
  return begin(
    draft,
    { id, game: "winter-turn", kind: "turn", title, subjectId: winter.id, characterId: character.id },
    [opening(), dependents({ again: false }), activity(), spring()],
  );
}
