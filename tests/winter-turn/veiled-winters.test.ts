import { expect, test } from "vitest";
import { answer, look, preview } from "../../src/domain/engine/procedure.ts";
import { THEMES, VICTIM_PICKERS } from "../../src/domain/rows/campaign.ts";
import { oneOf } from "../support/random-player.ts";
import { runs } from "../support/runs.ts";
import { gather, playWinter, summer } from "./random-party.ts";

/** An even seed veils by each player's own preferences, and an odd one by the table's settings. */
const SEEDS = runs({ short: 2, long: 60 });

/** The rows that would force each theme on someone, by the book. */
const ROWS = {
  pregnancy: ["A child said to be yours", "A child on the way", "A new child"],
  "child-harm": ["Deathly ill", "Kidnapped", "A hostage", "A child on the way"],
  affairs: ["An admirer", "The wrong person"],
  marriage: ["A public proposal", "A child said to be yours", "An alliance"],
};

/** What each theme's deed leaves in a change to a person, given how they stood before it. */
const DEEDS = {
  pregnancy: (_, after) => after.parental && /baby|little one/.test(after.name),
  "child-harm": (was, after) =>
    was.parental &&
    (after.dead ||
      after.dependent === false ||
      Object.values(after).some((state) => state === "threatened" || state === "broken") ||
      after.cause),
  affairs: (_, after) => /admirer|forbidden/.test(after.name),
  marriage: (was, after) => after.marriage && !was.marriage,
};

/** Whether someone who has veiled a theme would still want this option, from all that its button tells them. */
function isBearable(theme, draft, procedure, question, { id, label, detail = "" }) {
  const children = draft.all("people", { characterId: procedure.characterId }).filter(({ parental }) => parental);
  const words = [label, detail, ...preview(draft, procedure, question, id)].join("\n");
  if (theme === "marriage") return !/^Marry |My spouse|you marry/m.test(words);
  if (theme === "pregnancy") return !label.includes("A new child");
  return theme !== "child-harm" || !children.some(({ name }) => words.includes(`${name} is no longer a dependent`));
}

/** Presses at random, but never chooses a veiled deed. There must always be some other way on. */
const pressAvoiding = (theme) => (dice, draft, id) => {
  const procedure = draft.need("procedures", id);
  const question = look(draft, procedure)?.question;
  if (!question) return false;
  const ways = question.options.filter((each) => !each.barred && isBearable(theme, draft, procedure, question, each));
  if (!question.entry) expect(ways.length, `a way on from "${question.prompt}"`).toBeGreaterThan(0);
  answer(draft, procedure, question, question.entry ? { typed: "2" } : { option: oneOf(dice, ways).id });
  return true;
};

/** The veiled rows and deeds that ten winters bring to a party who choose none of them. */
function tenWinters(theme, seed, veils) {
  const own = seed % 2 === 0;
  const party = gather(seed, 5, () => ({ veils: own ? veils : [] }));
  party.act(({ settings }) => Object.assign(settings, { veils: own ? [] : veils, victims: VICTIM_PICKERS[seed % 3] }));
  const journal = () => party.store.db.$client.prepare("select changes from journal order by number").pluck().all();
  const setUp = journal().length;
  for (let year = 0; year < 10; year++) {
    playWinter(party, { press: veils.length > 0 ? pressAvoiding(theme) : undefined });
    summer(party);
  }

  const met = party
    .act((draft) => draft.all("turns").flatMap(({ highlights }) => highlights))
    .filter((row) => ROWS[theme].includes(row));
  const people = new Map();
  for (const [place, entry] of journal().entries()) {
    for (const { id, after } of JSON.parse(entry).filter(({ kind }) => kind === "people")) {
      const was = people.get(id) ?? {};
      if (place >= setUp && DEEDS[theme](was, after)) met.push(`${was.name ?? after.name}: ${JSON.stringify(after)}`);
      people.set(id, { ...was, ...after });
    }
  }
  return met;
}

test.each(THEMES)(
  "over ten random winters, a veil on %s lets through no row, victim or deed",
  (theme) => {
    expect(tenWinters(theme, 1, []).length, "what the same winters bring with no veil").toBeGreaterThan(0);
    for (const seed of SEEDS) expect(tenWinters(theme, seed, [theme]), `seed ${seed}`).toEqual([]);
  },
  600_000,
);
