import { EVENT_TABLE, METRIC_GISTS } from "../../domain/village/reference.ts";
import { RULINGS } from "../../domain/village/rulings.ts";
import { type Rulebook, rulings } from "../rules.ts";

export const RULES: Rulebook = {
  village: { title: "Village metrics and events", sections: [{ name: "Metrics", rows: METRIC_GISTS }, EVENT_TABLE] },
  "village-rulings": rulings("Winter Village rulings", RULINGS),
};
