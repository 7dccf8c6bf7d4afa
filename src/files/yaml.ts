import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { Refusal } from "../domain/refusal.ts";
import { type Bounds, oneLine, wholeNumber } from "../domain/typed.ts";
import { folded, listed, quoted } from "../domain/words.ts";
import { syntaxFlaw } from "./yaml-syntax.ts";

interface Parsed {
  readonly document: Document;
  readonly lines: LineCounter;
}

const IN_BRACES = "Between { and }, write name: value with its space, and text with a comma in it must be in quotes.";

const refusalAt = (line: number, cause: string) => new Refusal(`Line ${line}: ${cause}`);

/** One value in a YAML file, to be read as the kind of thing that belongs there. Every refusal gives its line. */
export class Entry {
  /** What a refusal calls it: its key, or its place in a list. */
  readonly label: string;
  readonly #parsed: Parsed;
  readonly #node: unknown;
  readonly #line: number;

  constructor(parsed: Parsed, label: string, node: unknown, line: number) {
    this.label = label;
    this.#parsed = parsed;
    this.#node = isAlias(node) ? node.resolve(parsed.document) : node;
    this.#line = line;
    if (isAlias(node) && !this.#node) throw this.refusal("Text that begins with * must be in quotes.");
  }

  refusal(cause: string): Refusal {
    return refusalAt(this.#line, cause);
  }

  get isBlank(): boolean {
    return !this.#node || (isScalar(this.#node) && this.#node.value === "");
  }

  text(maxLength: number): string {
    // To YAML, the end of "Siege #2" is a comment.
    if (isScalar(this.#node) && this.#node.type === "PLAIN" && /^\d/.test(this.#node.comment ?? "")) {
      throw this.refusal("Text with a # in it must be in quotes.");
    }
    return this.#reading((typed) => oneLine(this.label, typed, maxLength));
  }

  number(bounds: Bounds): number {
    if (this.isBlank) throw this.refusal(`${this.label} needs a number after it.`);
    return this.#reading((typed) => wholeNumber(this.label, typed.slice(0, 40), bounds));
  }

  /** The groups of `pattern`, which `example` shows to whoever misses it. */
  matching(pattern: RegExp, example: string): (string | undefined)[] {
    const found = this.#reading((typed) => pattern.exec(typed.trim()));
    if (!found) throw this.refusal(`${this.label} must be written like ${example}.`);
    return found.slice(1);
  }

  flag(): boolean {
    return this.matching(/^(?:(true|yes)|false|no)$/i, "true or false")[0] !== undefined;
  }

  list(noun: string): Entry[] {
    if (!isSeq(this.#node)) throw this.refusal(`${this.label} must be a list, with a dash before each ${noun}.`);
    return this.#node.items.map((item) => this.#child(`This ${noun}`, item));
  }

  /** Each key with its value, in the file's order. No two keys differ only in case or accents. */
  pairs(): { key: Entry; value: Entry }[] {
    if (!isMap(this.#node)) throw this.refusal(`${this.label} must be made of pairs like name: value, with no dashes.`);
    const seen = new Set<string>();
    return this.#node.items.map((pair) => {
      const key = this.#child("A name", pair.key);
      const name = key.text(Number.POSITIVE_INFINITY);
      if (!pair.value) throw key.refusal(`${quoted(name)} has no value. ${IN_BRACES}`);
      if (seen.has(folded(name))) throw key.refusal(`${quoted(name)} is given twice, or an indent or dash is wrong.`);
      seen.add(folded(name));
      return { key, value: new Entry(this.#parsed, quoted(name), pair.value, key.#line) };
    });
  }

  /** The values under fixed keys, written in any case. A blank one counts as left out. */
  fields<const Needed extends string, const Other extends string>(needed: readonly Needed[], others: readonly Other[]) {
    const known: readonly string[] = [...needed, ...others];
    const found: Record<string, Entry> = {};
    for (const { key, value } of this.pairs()) {
      const name = folded(key.text(Number.POSITIVE_INFINITY));
      if (!known.includes(name)) {
        throw key.refusal(`${value.label} is not a key at this indent. The keys are ${listed(known)}.`);
      }
      if (!value.isBlank) found[name] = value;
    }
    const missing = needed.filter((name) => !found[name]);
    if (missing.length > 0) throw this.refusal(`${this.label} needs ${listed(missing.map(quoted))}.`);
    return found as Record<Needed, Entry> & Partial<Record<Other, Entry>>;
  }

  #child(label: string, node: unknown): Entry {
    const start = isNode(node) ? node.range?.[0] : undefined;
    return new Entry(
      this.#parsed,
      label,
      node,
      start === undefined ? this.#line : this.#parsed.lines.linePos(start).line,
    );
  }

  #reading<T>(read: (typed: string) => T): T {
    if (this.#node && !isScalar(this.#node)) {
      throw this.refusal(`${this.label} must be a single value. If it is text, put it in quotes.`);
    }
    try {
      return read(isScalar(this.#node) ? String(this.#node.value) : "");
    } catch (error) {
      throw error instanceof Refusal ? this.refusal(error.message) : error;
    }
  }
}

/** The whole of a YAML file. Its values all stay text until they are read, so a name such as 007 or No is kept. */
export function readYaml(source: string, label: string): Entry {
  const lines = new LineCounter();
  const options = { schema: "failsafe", lineCounter: lines, uniqueKeys: false, keepSourceTokens: true } as const;
  // Text copied from a web page or a chat comes with a code block's fences, and with no-break spaces for indents.
  const plain = source
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*$/gm, "")
    .replaceAll("\u00a0", " ");
  const document = parseDocument(plain, { ...options, prettyErrors: false });
  const flaw = syntaxFlaw(document);
  if (flaw) throw refusalAt(lines.linePos(flaw.offset).line, flaw.cause);
  return new Entry({ document, lines }, label, document.contents, 1);
}
