import { Refusal } from "../../domain/refusal.ts";
import { LEVELS } from "../../domain/rows/campaign.ts";
import {
  type Definition,
  type EventDefinition,
  DEFINITION_LIMITS as LIMITS,
  type MetricDefinition,
} from "../../domain/rows/village-definition.ts";
import { MODIFIER } from "../../domain/typed.ts";
import { flawOf } from "../../domain/village/flaws.ts";
import { folded, grouped, isCalled, listed, quoted } from "../../domain/words.ts";
import { type Entry, readYaml } from "../yaml.ts";

const AMOUNT = { min: -LIMITS.amount, max: LIMITS.amount };

/** A caster level has rules of its own, and JavaScript cannot keep a record under the last of these. */
const RESERVED_SKILLS = ["caster", "caster level", "__proto__"];

/** The word by which `/village order` lifts a standing order. */
const RESERVED_ID = "none";

function counting<T>(entry: Entry, items: T[], { min, max }: { min: number; max: number }, noun: string): T[] {
  if (items.length >= min && items.length <= max) return items;
  throw entry.refusal(`There must be ${min} to ${max} ${noun}, and there are ${items.length}.`);
}

/** A name that is a plain word is its own id. Any other goes by its place, with a digit that no word has. */
function idOf(name: string, place: number): string {
  const word = folded(name);
  return /^[a-z]{1,16}$/.test(word) && word !== RESERVED_ID ? word : `metric${place + 1}`;
}

function readMetric(key: Entry, value: Entry, place: number, trainedOnly: readonly string[]): MetricDefinition {
  const name = key.text(LIMITS.wordLength);
  const given = value.fields(["skills"], ["start", "decay", "optional", "full name", "worker"]);
  const skills = counting(given.skills, given.skills.pairs(), { min: 1, max: LIMITS.skillsPerMetric }, "skills");
  return {
    id: idOf(name, place),
    name,
    fullName: given["full name"]?.text(LIMITS.nameLength) ?? null,
    start: given.start?.number(AMOUNT) ?? 0,
    decay: given.decay?.number({ ...AMOUNT, min: 0 }) ?? 0,
    optional: given.optional?.flag() ?? false,
    skills: skills.map((skill) => {
      const name = skill.key.text(LIMITS.nameLength);
      if (RESERVED_SKILLS.includes(folded(name))) throw skill.key.refusal(`A skill cannot be called ${quoted(name)}.`);
      return { name, bonus: skill.value.number(MODIFIER), trainedOnly: trainedOnly.includes(folded(name)) };
    }),
    worker: given.worker?.text(LIMITS.nameLength) ?? null,
  };
}

function metricNamed(entry: Entry, metrics: readonly MetricDefinition[]): string {
  const name = entry.text(LIMITS.textLength);
  const metric = metrics.find(isCalled(name));
  if (metric) return metric.id;
  throw entry.refusal(`${quoted(name)} is not a metric. The metrics are ${listed(metrics.map(({ name }) => name))}.`);
}

function faceOf(entry: Entry, digits: string | undefined): number {
  const face = Number(digits);
  if (face >= 1 && face <= LIMITS.die) return face;
  throw entry.refusal(`${entry.label} must be from 1 to ${LIMITS.die}.`);
}

function readEvent(entry: Entry, metrics: readonly MetricDefinition[]): EventDefinition {
  const given = entry.fields(["roll", "name"], ["text", "change", "halve", "and lower", "roll twice"]);
  const { roll, halve, "and lower": andLower, "roll twice": twice } = given;
  if (andLower && !halve) throw andLower.refusal('"and lower" goes with "halve". For a fixed amount, use "change".');
  const [from, to = from] = roll.matching(/^(\d+)(?:\s*[-–—]\s*(\d+))?$/, "3 or 1-2");
  const changes = given.change?.pairs() ?? [];
  return {
    range: [faceOf(roll, from), faceOf(roll, to)],
    name: given.name.text(LIMITS.nameLength),
    text: given.text?.text(LIMITS.textLength) ?? null,
    halve: halve
      ? { metric: metricNamed(halve, metrics), andLower: andLower ? metricNamed(andLower, metrics) : null }
      : null,
    changes: changes.map(({ key, value }) => ({ metric: metricNamed(key, metrics), amount: value.number(AMOUNT) })),
    rollTwice: twice ? faceOf(twice, twice.matching(/^1?d(\d+)$/i, "d4")[0]) : null,
  };
}

function readMetrics(entry: Entry, trainedOnly: readonly Entry[]) {
  const skillIn = (each: Entry) => each.text(LIMITS.nameLength);
  const trained = trainedOnly.map((each) => folded(skillIn(each)));
  const pairs = counting(entry, entry.pairs(), LIMITS.metrics, "metrics");
  const read = pairs.map(({ key, value }, place) => ({ entry: key, metric: readMetric(key, value, place, trained) }));
  const unused = trainedOnly.find((each) => !read.some(({ metric }) => metric.skills.some(isCalled(skillIn(each)))));
  if (unused) throw unused.refusal(`No metric uses the skill ${quoted(skillIn(unused))}.`);
  return read;
}

/** The challenge that a YAML file defines. A refusal gives the line and the cause of the first thing wrong. */
export function readDefinition(source: string): Definition {
  if (source.length > LIMITS.fileLength) {
    throw new Refusal(`A challenge's file holds at most ${grouped(LIMITS.fileLength)} characters.`);
  }
  const given = readYaml(source, "A challenge").fields(
    ["name", "length", "metrics"],
    ["turn", "lost after", "events", "reward", "each gains", "defeat", "level", "trained only", "morale bonus"],
  );
  const listedMetrics = readMetrics(given.metrics, given["trained only"]?.list("skill") ?? []);
  const metrics = listedMetrics.map(({ metric }) => metric);
  const rows =
    given.events && counting(given.events, given.events.list("event"), { min: 0, max: LIMITS.events }, "events");
  const listedEvents = (rows ?? [])
    .map((entry) => ({ entry, event: readEvent(entry, metrics) }))
    .sort((a, b) => a.event.range[0] - b.event.range[0]);
  const boon = given["morale bonus"];
  if (boon && !metrics.some(({ optional }) => optional)) {
    throw boon.refusal("A morale bonus is for a win with the optional metric, and no metric is optional.");
  }

  const definition: Definition = {
    name: given.name.text(LIMITS.nameLength),
    turn: given.turn?.text(LIMITS.wordLength).replace(/[A-Z]/g, (letter) => letter.toLowerCase()) ?? "week",
    length: given.length.number(LIMITS.length),
    lostAfter: given["lost after"]?.number(LIMITS.lostAfter) ?? 3,
    level: given.level?.number(LEVELS) ?? LEVELS.min,
    metrics,
    events: listedEvents.map(({ event }) => event),
    reward: given.reward?.text(LIMITS.textLength) ?? null,
    defeat: given.defeat?.text(LIMITS.textLength) ?? null,
    prize: given["each gains"]?.text(LIMITS.textLength) ?? null,
    boon: boon?.number(LIMITS.boon) ?? null,
  };
  const flaw = flawOf(definition);
  if (!flaw) return definition;
  const atFault = { metrics: listedMetrics, events: listedEvents }[flaw.list][flaw.place];
  throw (atFault?.entry ?? given.metrics).refusal(flaw.cause);
}
