import type { Draft } from "../engine/draft.ts";
import type { Settings } from "../rows/campaign.ts";

export type HouseRules = Omit<Settings, "id" | "veils" | "prices">;

type Meanings = { [Rule in keyof HouseRules]: { name: string; means: Record<`${HouseRules[Rule]}`, string> } };

/** Each setting under the name of its option, with what each of its values means at the table. */
const MEANINGS: Meanings = {
  victims: {
    name: "victims",
    means: {
      dice: "Dice draw whom or what a complication strikes",
      player: "The player picks whom or what a complication strikes",
      gm: "The GM picks whom or what a complication strikes",
    },
  },
  missingTarget: {
    name: "missing-target",
    means: {
      reroll: "A complication with nobody to strike is rolled again",
      nothing: "A complication with nobody to strike is a quiet winter (illness is still rolled again)",
    },
  },
  villageOrder: {
    name: "village-order",
    means: {
      "check-first": "Each village week checks for a win or loss before its event",
      "event-first": "Each village week's event lands before the check, which is much harder",
    },
  },
  villageVotes: {
    name: "village-votes",
    means: {
      owner: "A player's vote decides their own character's job",
      majority: "The party's votes decide every job",
    },
  },
  villageAutoResolve: {
    name: "village-auto-resolve",
    means: {
      true: "A village week resolves as its last vote comes in",
      false: "A village week waits for someone to press Resolve",
    },
  },
  planner: {
    name: "planner",
    means: { true: "The village offers forecasts and a plan", false: "The village offers no forecast" },
  },
  realDice: {
    name: "real-dice",
    means: { true: "Players may choose to enter their own rolls", false: "The bot rolls every die" },
  },
};

const RULES = Object.keys(MEANINGS) as (keyof HouseRules)[];

function explain<Rule extends keyof HouseRules>(settings: HouseRules, rule: Rule) {
  const { name, means } = MEANINGS[rule];
  const value = `${settings[rule]}` as const;
  return { name, value, meaning: (means as Record<string, string>)[value] ?? value };
}

export const houseRules = (settings: HouseRules) => RULES.map((rule) => explain(settings, rule));

export function setHouseRules(draft: Draft, wanted: Partial<HouseRules>): void {
  const { settings } = draft;
  for (const rule of RULES) {
    if (wanted[rule] === undefined || wanted[rule] === settings[rule]) continue;
    Object.assign(settings, { [rule]: wanted[rule] });
    draft.change(explain(settings, rule).meaning);
  }
}
