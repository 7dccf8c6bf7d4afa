import { unfinishedSeason } from "../../domain/steading/under-way.ts";
import { showProcedure } from "../../views/open-choices.ts";
import { timeLimit } from "../framework/time-limit.ts";

export const seasonLimit = timeLimit({
  game: "steading",
  noun: "season",
  underWay(draft) {
    const season = unfinishedSeason(draft);
    return season && { id: season.id, what: season.title, on: { kind: "procedure", id: season.id } };
  },
  goingOn: (id) => ({
    advice: "The GM can wait, or answer for whoever is late.",
    button: { id: showProcedure(id), label: "Go to the choice", tone: "primary" },
  }),
});
