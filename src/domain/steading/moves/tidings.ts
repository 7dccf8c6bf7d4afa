import { defineScene } from "../../engine/procedure.ts";
import { lowerFortunes } from "../fortunes.ts";
import { weighed } from "../stakes.ts";
import { clearDebility, DEBILITY_EFFECTS, raiseStat, setFavour, steadingSheet } from "../steading.ts";
import { plainMove } from "./move.ts";

export const clearOneDebility = defineScene("steading.clear-debility", (scene) => {
  const options = steadingSheet(scene).debilities.map((id) =>
    weighed(scene, { id, label: `Clear ${id}`, detail: DEBILITY_EFFECTS[id] }, (trial) => clearDebility(trial, id)),
  );
  if (options.length === 0) return scene.tell("There is no debility left to clear.");
  clearDebility(scene, scene.ask("debility", { prompt: "Pick the debility that is cleared.", options }));
});

export const DISASTER = plainMove({
  id: "disaster",
  title: "Meet with Disaster",
  gist: "Calamity strikes: Fortunes -1, or at -1 a debility or Population",
  gmOnly: true,
  play(scene) {
    scene.tell("Calamity comes to the steading.");
    scene.next(...lowerFortunes(scene));
  },
});

export const TRIUMPH = plainMove({
  id: "triumph",
  title: "Return Triumphant",
  gist: "The party comes home victorious: clear a debility, or with none Fortunes +1",
  gmOnly: true,
  play(scene) {
    scene.tell("The party comes home in triumph.");
    if (steadingSheet(scene).debilities.length > 0) scene.next(clearOneDebility());
    else raiseStat(scene, "fortunes");
  },
});

export const HOLD_ADVANTAGE = plainMove({
  id: "hold-advantage",
  title: "Hold Advantage",
  gist: "When your own move grants it, give the next +Fortunes roll advantage",
  minor: true,
  unavailable: (draft) => (steadingSheet(draft).favoured ? "The steading holds advantage already." : undefined),
  play: (scene) => setFavour(scene, true),
});
