import { expect, test } from "vitest";
import { definition } from "../../src/domain/rows/village-definition.ts";
import { countedTurns } from "../../src/domain/village/turns.ts";
import { readDefinition } from "../../src/files/village/definition.ts";
import { bookChallenge, shippedChallenges } from "../../src/files/village/shipped.ts";
import { FERRY } from "./ferry.ts";

const edited = (from, to) => readDefinition(FERRY.replace(from, to));

test("a file gives its metrics, skills and events, with zero for what is left out", () => {
  const read = readDefinition(FERRY);
  expect(read).toMatchObject({ name: "The Long Crossing", turn: "watch", length: 4, lostAfter: 2, level: 1 });
  expect(read.metrics.map(({ id, start, decay }) => [id, start, decay])).toEqual([
    ["hull", 10, 0],
    ["metric2", 0, 6],
    ["spirits", 5, 2],
  ]);
  expect(read.metrics[0].skills[1]).toEqual({ name: "Shipwright", bonus: 4, trainedOnly: false });
  expect(read.events).toMatchObject([
    { range: [1, 2], text: "The sea comes over the rail.", changes: [{ metric: "hull", amount: -8 }] },
    { range: [3, 3], halve: { metric: "metric2", andLower: "spirits" } },
    { changes: [{ amount: 5 }, { amount: -1 }] },
    { range: [5, 7], halve: null, changes: [], rollTwice: null },
    { rollTwice: 4 },
  ]);
});

test("every shipped challenge can be stored, under a name of its own, and the book's comes first", () => {
  const all = shippedChallenges().map((each) => definition.parse(each.definition));
  expect(all[0]).toEqual(bookChallenge());
  expect(new Set(all.map(({ name }) => name)).size).toBe(all.length);
});

test.each([
  ["watch", "4 watches"],
  ["century", "4 centuries"],
  ["days", "4 days"],
])("turns called %s are counted as %s", (turn, counted) => {
  expect(countedTurns(edited("watch", turn), 4)).toBe(counted);
});

test.each(["007", "No", "1e3", "null", "2024-01-01"])("the name %s stays as it was typed", (name) => {
  expect(edited("The Long Crossing", name).name).toBe(name);
  expect(edited(/Spirits/g, name).metrics[2].name).toBe(name);
});

test.each([
  ["Windows line ends", /\n/g, "\r\n"],
  ["old Mac line ends", /\n/g, "\r"],
  ["no-break spaces", / /g, "\u00a0"],
  ["a code block's fences", FERRY, `\`\`\`yaml\n${FERRY}\`\`\`\n`],
  ["keys in capitals", "lost after", "Lost After"],
  ["a metric named in another case", "halve: Fresh water", "halve: fresh Water"],
  ["a typeset dash", "1-2", "1 – 2"],
  ["a typeset minus", "-8", "−8"],
  ["a die with its count", "d4", "1D4"],
  ["events out of order", /( {2}- \{ roll: 3.*\n)(.*\n)/, "$2$1"],
  ["an alias", /(Athletics: )0(.*\n.*Survival: )0/, "$1&plain 0$2*plain"],
])("%s changes nothing", (_, from, to) => {
  expect(FERRY.replace(from, to)).not.toBe(FERRY);
  expect(edited(from, to)).toEqual(readDefinition(FERRY));
});

test.each([
  ["length: 4", "length: four", 'Line 3: "length" must be a whole number from 1 to 52'],
  ["length: 4", "length: 53", "Line 3: "],
  ["length: 4", "", 'Line 1: A challenge needs "length".'],
  [
    "lost after",
    "lost-after",
    'Line 4: "lost-after" is not a key at this indent. The keys are name, length, metrics, turn',
  ],
  ["turn: watch", "turn: watch\nTurn: day", 'Line 3: "Turn" is given twice'],
  ["Land, at last.", "Land: at last.", "Line 5: Text with a colon in it must be in quotes."],
  ["Land, at last.", '"Land, at last.', 'Line 5: The " that opens here is never closed.'],
  ["Land, at last.", "'Tis land.", "Line 5: The ' that opens here is never closed."],
  ["Land, at last.", "@Land", "Line 5: Text that begins with punctuation must be in quotes."],
  ["The Long Crossing", "Crossing #2", "Line 1: Text with a # in it must be in quotes."],
  ["length: 4", "length:4", "Line 3: Write each line like name: value, with a space after the colon."],
  ["Shipwright: 4 } }", "Shipwright: 4 }", "Line 8: The { that opens here is never closed."],
  ["Shipwright: 4 } }", "Shipwright: 4 } } }", "Line 8: There is a stray bracket"],
  ["Shipwright: 4", "Shipwright +4", 'Line 8: "Shipwright +4" has no value.'],
  ["Shipwright: 4", "Shipwright: ", 'Line 8: "Shipwright" needs a number'],
  ["start: 10,", "start: 10", "Line 8: Between { and }, put a comma between pairs"],
  ["  Spirits: {", " Spirits: {", "Line 10: This line does not line up with the one above it."],
  ["name: Fair winds", "text: Fair winds", 'Line 16: This event needs "name".'],
  ["Land, at last.", "*Land*", "Line 5: Text that begins with * must be in quotes."],
  ["Land, at last.", "[Land]", 'Line 5: "reward" must be a single value.'],
  ["  Hull: {", "\tHull: {", "Line 8: Indent with spaces, not tabs."],
  [/ {2}(Fresh water|Spirits): \{.*\n/g, "", "Line 7: There must be 2 to 6 metrics, and there are 1."],
  ["Fresh water: {", "Fresh water in the casks: {", "Line 9: A name can be at most 16 characters long."],
  ["decay: 6", "decay: -6", 'Line 9: "decay" must be a whole number from 0 to 100'],
  ["decay: 6, skills: { Survival: 0 }", "decay: 6", 'Line 9: "Fresh water" needs "skills".'],
  ["{ Survival: 0 }", "[Survival]", 'Line 9: "skills" must be made of pairs'],
  ["Survival", "Caster level", 'Line 9: A skill cannot be called "Caster level".'],
  ["decay: 2,", "decay: 2, optional: true,", "Line 14: An event can only change a metric that is always in play."],
  [/start:/g, "optional: yes, start:", "Line 10: Only one metric can be optional."],
  ["events:", "trained only: [Sailing]\nevents:", 'Line 12: No metric uses the skill "Sailing".'],
  ["events:", "morale bonus: 6\nevents:", "Line 12: A morale bonus is for a win with the optional metric"],
  ["over the rail", "over, and over", "text with a comma in it must be in quotes"],
  ["{ Hull: -8 }", "{ Hul: -8 }", 'Line 13: "Hul" is not a metric. The metrics are Hull, Fresh water and Spirits.'],
  ["roll: 1-2", "roll: 2", "Line 13: The events must cover each roll from 1 once, but nothing covers 1."],
  ["roll: 1-2", "roll: 1-3", "Line 14: The events must cover each roll from 1 once, but 1-3 overlaps 3."],
  ["roll: 1-2", "roll: 1 or 2", 'Line 13: "roll" must be written like 3 or 1-2.'],
  ["roll: 8", "roll: 8-101", 'Line 17: "roll" must be from 1 to 100.'],
  ["halve: Fresh water, ", "", 'Line 14: "and lower" goes with "halve".'],
  ["and lower: Spirits", "and lower: Fresh water", "Line 14: An event cannot halve and lower the same metric."],
  ["d4", "d8", "Line 17: A d8 could land on A bad night and roll for ever."],
  ["d4", "d4, halve: Hull", "Line 17: An event that rolls twice can do nothing else."],
  ["events:", `${"#".repeat(20_000)}\nevents:`, "at most 20,000 characters"],
  [FERRY, "Just some notes", "Line 1: A challenge must be made of pairs"],
])("a file is refused with the line and the cause (%#)", (from, to, message) => {
  expect(() => edited(from, to)).toThrow(message);
});
