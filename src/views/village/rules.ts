import type { Definition } from "../../domain/rows/village-definition.ts";
import { latestChallenge } from "../../domain/village/challenge.ts";
import { eventGists, goalOf, metricGists } from "../../domain/village/reference.ts";
import { RULINGS } from "../../domain/village/rulings.ts";
import { md } from "../markup.ts";
import { type Chapter, type Rulebook, rulings, sectionLines } from "../rules.ts";

const sectionsOf = (definition: Definition): Chapter["sections"] =>
  [
    { name: "Metrics", rows: metricGists(definition) },
    { name: "Village events", rows: eventGists(definition) },
  ].filter(({ rows }) => rows.length > 0);

/** The book's challenge until a campaign starts one, and from then on its latest. */
export const rulebookWith = (book: Definition): Rulebook => ({
  village: {
    title: "Village metrics and events",
    sections: sectionsOf(book),
    inCampaign(draft) {
      const definition = latestChallenge(draft)?.definition;
      return definition && [md`**${definition.name}.** ${goalOf(definition)}`, ...sectionLines(sectionsOf(definition))];
    },
  },
  "village-rulings": rulings("Winter Village rulings", RULINGS),
});
