import { steadingSheet } from "../../domain/steading/steading.ts";
import { unfinishedSeason } from "../../domain/steading/under-way.ts";
import { goToSeason } from "../../views/steading/controls.ts";
import { timeLimit } from "../framework/time-limit.ts";

export const seasonLimit = timeLimit({
  game: "steading",
  noun: "season",
  underWay(draft) {
    const season = unfinishedSeason(draft);
    // A season that waited behind another shares its procedure, and must not inherit its clock.
    return season && { id: steadingSheet(draft).turnId, what: season.title, on: { kind: "procedure", id: season.id } };
  },
  goingOn: () => ({
    advice: "The GM can wait, or answer for whoever is late.",
    button: { id: goToSeason(), label: "Go to the choice", tone: "primary" },
  }),
});
