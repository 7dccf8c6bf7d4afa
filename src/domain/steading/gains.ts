import { Draft } from "../engine/draft.ts";
import { defineScene } from "../engine/procedure.ts";
import type { Option } from "../engine/question.ts";
import type { Step } from "../rows/procedure.ts";
import { STAT, type Steading } from "../rows/steading.ts";
import { percent } from "../words.ts";
import type { When } from "./calendar.ts";
import { cueGm } from "./cues.ts";
import { outlookOf } from "./outlook.ts";
import { changeStat, setBlessing, steadingSheet } from "./steading.ts";

interface Gain {
  readonly title: string;
  readonly gist: string;
  /** How it is told once taken, where the change that follows already says what the gist does. */
  readonly tale?: string;
  readonly ruling?: string;
  /** Whether it moves the winter outlook. */
  readonly tellsOnWinter?: boolean;
  barred?(steading: Steading): string | undefined;
  take(draft: Draft, when: When): void;
}

export const GAINS = {
  boom: {
    title: "Population boom",
    gist: "Population +1, up to +3.",
    tale: "There are new cradles, and new faces at the well.",
    tellsOnWinter: true,
    barred: ({ population }) => (population >= STAT.max ? "Population is already +3" : undefined),
    take: (draft) => changeStat(draft, "population", 1),
  },
  blessing: {
    title: "Tor's blessing",
    gist: "This season, +1 to Pull Together and a pick of two weather rolls.",
    barred: ({ blessed }) => (blessed ? "Already in force" : undefined),
    take: (draft) => setBlessing(draft, true),
  },
  bounty: {
    title: "Unexpected bounty",
    gist: "+1 Surplus now.",
    tale: "The hunters come home with more than they can carry.",
    tellsOnWinter: true,
    take: (draft) => changeStat(draft, "surplus", 1),
  },
  trade: {
    title: "Trade opportunity",
    gist: "Rare or valuable goods come up at a fair price.",
    take: (draft, when) => cueGm(draft, "trade", when),
  },
  news: {
    title: "Interesting news",
    gist: "Word of a chance to better your luck, lore, ties or an improvement.",
    ruling: "It is an opening to follow up in play, and adds no Fortunes by itself.",
    take: (draft, when) => cueGm(draft, "news", when),
  },
  insight: {
    title: "Valuable insight",
    gist: "You learn how a threat might be met.",
    take: (draft, when) => cueGm(draft, "insight", when),
  },
} satisfies Record<string, Gain>;
type GainId = keyof typeof GAINS;

function outlookAfter(draft: Draft, gain: Gain, when: When): string {
  const trial = new Draft(draft, draft.world);
  gain.take(trial, when);
  return `shortage ${percent(outlookOf(draft).shortage)} → ${percent(outlookOf(trial).shortage)}`;
}

function offer(draft: Draft, id: GainId, when: When, taken: readonly string[]): Option<GainId> {
  const gain: Gain = GAINS[id];
  const barred = taken.includes(id) ? "Already picked" : gain.barred?.(steadingSheet(draft));
  const stake = gain.tellsOnWinter && !barred ? outlookAfter(draft, gain, when) : undefined;
  return { id, label: gain.title, detail: gain.gist, stake, barred };
}

type Picking = When & { readonly count: number; readonly taken: readonly string[] };

export const pickGains: (args: Picking) => Step = defineScene("steading.gain", (scene, args: Picking) => {
  const { count, taken } = args;
  const id = scene.ask("gain", {
    prompt: count === 1 ? "Pick a seasonal gain." : `Pick your ${taken.length === 0 ? "first" : "second"} gain.`,
    options: (Object.keys(GAINS) as GainId[]).map((each) => offer(scene, each, args, taken)),
  });
  const gain: Gain = GAINS[id];
  scene.heading(gain.title);
  scene.tell(gain.tale ?? gain.gist);
  gain.take(scene, args);
  if (taken.length + 1 < count) scene.next(pickGains({ ...args, taken: [...taken, id] }));
});
