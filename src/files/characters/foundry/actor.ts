import * as z from "zod";
import { Refusal } from "../../../domain/refusal.ts";
import { grouped, quoted } from "../../../domain/words.ts";
import { at, listOf } from "../../json.ts";

/** Foundry's numbered ways for an effect to change a value, in its own order. Version 14 writes their names. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** Each is worked out again for every skill. */
const MOST_CHANGES = 2000;

const textIn = (value: unknown): string => (typeof value === "object" ? "" : String(value ?? ""));

export const numberIn = (value: unknown): number => (typeof value === "object" ? Number.NaN : Number(value));

const change = z.object({
  key: z.string().catch(""),
  value: z.unknown().transform(textIn),
  mode: z.number().optional(),
  type: z.string().optional(),
  priority: z.number().nullish(),
});

const effect = z.object({
  name: z.string().optional(),
  label: z.string().optional(),
  origin: z.string().nullish(),
  disabled: z.boolean().optional(),
  transfer: z.boolean().optional(),
  duration: z.record(z.string(), z.unknown()).nullish(),
  changes: listOf(change),
  system: z.object({ changes: listOf(change) }).optional(),
});
type Effect = z.infer<typeof effect>;

const item = z.object({
  _id: z.string().nullish(),
  type: z.string(),
  system: z.record(z.string(), z.unknown()).default({}),
  effects: listOf(effect),
});
type Item = z.infer<typeof item>;

export const actorFile = z.object({
  name: z.string(),
  type: z.string(),
  system: z.looseObject({
    abilities: z.looseObject({ con: z.object({}).loose() }),
    skills: z.looseObject({ per: z.object({}).loose() }),
  }),
  flags: z.unknown().optional(),
  items: listOf(item),
  effects: listOf(effect),
});
type ActorFile = z.infer<typeof actorFile>;

const lasts = ({ disabled, duration }: Effect): boolean =>
  !disabled && !["seconds", "rounds", "turns", "value"].some((unit) => duration?.[unit]);

function isInUse({ type, system }: Item): boolean {
  const awaitsAttunement = system.attunement === 1 || (system.attunement === "required" && !system.attuned);
  return type !== "spell" && system.equipped !== false && !awaitsAttunement;
}

/** The effects that will still hold in winter: those switched on, with no duration, on the actor or on an item in use. */
function lastingEffects({ effects, items }: ActorFile): Effect[] {
  const itemsById = new Map(items.map((each) => [each._id, each]));
  const sourceOf = ({ origin }: Effect) => itemsById.get(origin?.split(".").at(-1) ?? "");
  // Older versions copy an item's effect on to the actor, and the copy is the one that counts.
  const copies = new Set(effects.map((each) => `${sourceOf(each)?._id} ${each.name ?? each.label}`));
  const own = effects.filter((each) => isInUse(sourceOf(each) ?? { type: "", system: {}, effects: [] }));
  const carried = items
    .filter(isInUse)
    .flatMap(({ _id, effects }) =>
      effects.filter((each) => each.transfer && !copies.has(`${_id} ${each.name ?? each.label}`)),
    );
  return [...own, ...carried].filter(lasts);
}

/** An actor's values as its sheet shows them. The file holds them as they are before any effect. */
export class Actor {
  readonly file: ActorFile;
  /** Bonuses and changes that are no fixed number, such as `1d4`. */
  readonly leftOut = new Set<string>();
  readonly #changes: { key: string; value: string; mode: string | undefined }[];

  constructor(file: ActorFile) {
    this.file = file;
    this.#changes = lastingEffects(file)
      .flatMap((each) => (each.system?.changes.length ? each.system.changes : each.changes))
      .map(({ key, value, mode = 0, type = MODES[mode], priority }) => {
        return { key, value, mode: type, priority: priority ?? MODES.indexOf(type ?? "") * 10 };
      })
      .sort((a, b) => a.priority - b.priority);
    if (this.#changes.length > MOST_CHANGES)
      throw new Refusal(`That actor's effects make over ${grouped(MOST_CHANGES)} changes, which is the limit.`);
  }

  number(path: string, otherwise = 0): number {
    return this.changed(path, numberIn(at(this.file, path) ?? otherwise));
  }

  /** A value that the sheet works out for itself, after the effects on it. */
  changed(path: string, before: number): number {
    let value = before;
    for (const change of this.#changesTo([path])) {
      const by = change.value === "true" ? 1 : change.value === "false" ? 0 : Number(change.value.replaceAll(" ", ""));
      const results = { add: value + by, subtract: value - by, multiply: value * by, override: by };
      const bounded = { upgrade: Math.max(value, by), downgrade: Math.min(value, by) };
      const changed = at({ ...results, ...bounded, custom: by }, change.mode ?? "");
      if (typeof changed === "number" && !Number.isNaN(changed)) value = changed;
      else this.leftOut.add(quoted(change.value));
    }
    return value;
  }

  /** The formulas that make up one bonus. dnd5e 6 moved these, so each has an old path and a new one. */
  formulas(...paths: [older: string, newer: string]): string[] {
    let formulas = [textIn(at(this.file, paths[1]) || at(this.file, paths[0]) || "")];
    for (const { mode, value } of this.#changesTo(paths)) {
      if (mode === "override") formulas = [];
      formulas.push(mode === "subtract" ? `-${value}` : value);
    }
    return formulas.filter((formula) => formula.trim());
  }

  #changesTo(paths: readonly string[]) {
    return this.#changes.filter(({ key }) => paths.includes(key));
  }
}
