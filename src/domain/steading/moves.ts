import type { Draft } from "../engine/draft.ts";
import { begin, defineScene } from "../engine/procedure.ts";
import { EDGES, type Edge } from "../engine/roll.ts";
import { rangeLabel, rowAt, table } from "../engine/table.ts";
import type { Procedure } from "../rows/procedure.ts";
import { capitalised, listed } from "../words.ts";
import { sizeOf } from "./improvements.ts";
import { MISS, STRONG_HIT, WEAK_HIT } from "./results.ts";
import { type Adjustment, modifierTerms } from "./rolls.ts";
import { steadingSheet, suffers } from "./steading.ts";

export const PULL_TOGETHER = table("Pull Together", [
  { range: MISS, title: "Trouble", gist: "The work goes wrong, and the GM says how." },
  { range: WEAK_HIT, title: "Done, at a cost", gist: "The work is done, and the GM names its price." },
  { range: STRONG_HIT, title: "Done", gist: "Many hands see the work through." },
]);

function reasonsFor(draft: Draft, edge: Edge, asked: Edge | null): string[] {
  const size = edge === "advantage" ? "town" : "hamlet";
  return [
    ...(sizeOf(draft) === size ? [`being a ${size}`] : []),
    ...(edge === "disadvantage" && suffers(draft, "diminished") ? ["being diminished"] : []),
    ...(asked === edge ? ["the circumstances"] : []),
  ];
}

const pullingTogether = defineScene("steading.pull-together", (scene, adjustment: Adjustment) => {
  const { population, blessed } = steadingSheet(scene);
  const edges = EDGES.filter((edge) => {
    const reasons = scene.fix(edge, () => reasonsFor(scene, edge, adjustment.edge));
    if (reasons.length > 0) scene.aside(`${capitalised(edge)} from ${listed(reasons)}.`);
    return reasons.length > 0;
  });
  if (edges.length > 1) scene.ruling("Advantage and disadvantage cancel out.");
  const total = scene.roll("pull", {
    dice: "2d6",
    edge: edges.length === 1 ? edges[0] : undefined,
    plus: [
      { amount: population, label: "Population" },
      ...(blessed ? [{ amount: 1, label: "Tor's blessing" }] : []),
      ...modifierTerms(adjustment.modifier),
    ],
  });
  const { title, range, gist } = rowAt(PULL_TOGETHER, total);
  scene.heading(`${title} (${rangeLabel(range)})`);
  scene.tell(gist);
});

const readingTheSky = defineScene("steading.weather", (scene) => {
  const blessed = scene.fix("blessed", () => steadingSheet(scene).blessed);
  const faces = new Set([scene.roll("fate", { label: "Die of Fate", dice: "1d6" })]);
  if (blessed) faces.add(scene.roll("again", { label: "Again, for Tor's blessing", dice: "1d6" }));
  const options = [...faces].map((face) => ({ id: `${face}`, label: `Take the ${face}` }));
  scene.heading(`The weather is a ${scene.ask("weather", { prompt: "Pick the weather. Low is bad.", options })}`);
  scene.tell("Low is bad. The GM's weather table says what it brings.");
});

const MOVE = { game: "steading", kind: "steading-move" } as const;

export const pullTogether = (draft: Draft, memberId: string, adjustment: Adjustment): Procedure =>
  begin(draft, { ...MOVE, title: "Pull Together", memberId }, [pullingTogether(adjustment)]);

export const rollWeather = (draft: Draft, memberId: string): Procedure =>
  begin(draft, { ...MOVE, title: "Weather", memberId }, [readingTheSky()]);
