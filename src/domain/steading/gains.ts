import { defineScene } from "../engine/procedure.ts";
import type { Step } from "../rows/procedure.ts";
import { STAT } from "../rows/steading.ts";
import type { When } from "./calendar.ts";
import { cueGm } from "./cues.ts";
import { ordinalPrompt, type PickRule, pickOne } from "./picks.ts";
import { changeStat, setBlessing, steadingSheet } from "./steading.ts";

export const GAINS = {
  boom: {
    title: "Population boom",
    gist: "Population +1, up to +3.",
    tale: "There are new cradles, and new faces at the well.",
    barred: (draft) => (steadingSheet(draft).population >= STAT.max ? "Population is already +3" : undefined),
    take: (draft) => changeStat(draft, "population", 1),
  },
  blessing: {
    title: "Tor's blessing",
    gist: "This season, +1 to Pull Together and a pick of two weather rolls.",
    barred: (draft) => (steadingSheet(draft).blessed ? "Already in force" : undefined),
    take: (draft) => setBlessing(draft, true),
  },
  bounty: {
    title: "Unexpected bounty",
    gist: "+1 Surplus now.",
    tale: "The hunters come home with more than they can carry.",
    take: (draft) => changeStat(draft, "surplus", 1),
  },
  trade: {
    title: "Trade opportunity",
    gist: "Rare goods, fairly priced.",
    tale: "Rare or valuable goods come up at a fair price.",
    take: (draft, when) => cueGm(draft, "trade", when),
  },
  news: {
    title: "Interesting news",
    gist: "A lead worth following.",
    tale: "Word comes of a chance to better your luck, lore, ties or an improvement.",
    ruling: "It is an opening to follow up in play, and adds no Fortunes by itself.",
    take: (draft, when) => cueGm(draft, "news", when),
  },
  insight: {
    title: "Valuable insight",
    gist: "A way to meet a threat.",
    tale: "You learn how a threat might be met.",
    take: (draft, when) => cueGm(draft, "insight", when),
  },
} satisfies Record<string, PickRule<When>>;

type Picking = When & { readonly count: number; readonly taken: readonly string[] };

export const pickGains: (args: Picking) => Step = defineScene("steading.gain", (scene, args: Picking) => {
  const { count, taken } = args;
  const prompt = count === 1 ? "Pick a seasonal gain." : ordinalPrompt("gain", taken);
  const id = pickOne<keyof typeof GAINS, When>(scene, "gain", { prompt, from: GAINS, args, taken });
  if (taken.length + 1 < count) scene.next(pickGains({ ...args, taken: [...taken, id] }));
});
