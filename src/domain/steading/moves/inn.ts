import { changeStat, steadingSheet } from "../steading.ts";
import { stillToCome } from "../under-way.ts";
import { plainMove, rolledMove } from "./move.ts";
import { clearOneDebility } from "./tidings.ts";

export const INN_NEWS = rolledMove({
  id: "news",
  title: "News at the Inn",
  gist: "Once a season, the friendliest of you hears what travellers are saying",
  needs: "inn",
  minor: true,
  oncePerSeason: true,
  unavailable: (draft) =>
    stillToCome(draft, "claim", "fortunes") ? "The inn's news comes after the season's own roll." : undefined,
  stat: "fortunes",
  statAs(draft) {
    const { seasonFortunes, fortunes } = steadingSheet(draft);
    return seasonFortunes ?? fortunes;
  },
  strongHit: { title: "A full house", gist: "Ask the GM three questions about the wider world." },
  weakHit: { title: "A few travellers", gist: "Ask the GM one question about the wider world." },
  miss: {
    title: "An ill guest",
    gist: "Ask the GM one question, but trouble comes with the answer.",
    forGm: "Answer one question, and bring trouble to the inn.",
  },
});

export const GATHERING = plainMove({
  id: "gathering",
  title: "Gather at the Inn",
  gist: "Once a season, spend 1 Surplus on a good night to clear a debility",
  needs: "inn",
  minor: true,
  oncePerSeason: true,
  unavailable(draft) {
    const { debilities, surplus } = steadingSheet(draft);
    if (debilities.length === 0) return "The steading has no debility to clear.";
    return surplus < 1 ? "A gathering takes 1 Surplus, and the steading has none." : undefined;
  },
  play(scene) {
    scene.tell("The fire is built up, and everyone comes.");
    changeStat(scene, "surplus", -1);
    scene.next(clearOneDebility());
  },
});
