import { defineScene } from "../../engine/procedure.ts";
import { steadingSheet } from "../steading.ts";
import type { Move } from "./move.ts";

const readingTheSky = defineScene("steading.weather", (scene) => {
  const blessed = scene.fix("blessed", () => steadingSheet(scene).blessed);
  const faces = new Set([scene.roll("fate", { label: "Die of Fate", dice: "1d6" })]);
  if (blessed) faces.add(scene.roll("again", { label: "Again, for Tor's blessing", dice: "1d6" }));
  const options = [...faces].map((face) => ({ id: `${face}`, label: `Take the ${face}` }));
  scene.heading(`The weather is a ${scene.ask("weather", { prompt: "Pick the weather. Low is bad.", options })}`);
  scene.tell("Low is bad. The GM's weather table says what it brings.");
});

export const WEATHER: Move = {
  id: "weather",
  title: "Weather",
  gist: "Roll the Die of Fate for the weather, twice under Tor's blessing",
  opening: () => readingTheSky(),
};
