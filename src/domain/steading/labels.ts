import type { Draft } from "../engine/draft.ts";
import { isCalled } from "../words.ts";

/** What residents, resources and threats are known by. */
export interface Label {
  name: string;
  note: string | null;
}

/** The newest of that name, whatever its case and accents. */
export const namedIn = <T extends { readonly name: string }>(list: readonly T[], name: string): T | undefined =>
  list.findLast(isCalled(name));

export function relabel(draft: Draft, label: Label, { name = label.name, note = label.note }: Partial<Label>): void {
  if (name !== label.name) draft.change(`${label.name} is now called ${name}`);
  if (note !== label.note) draft.change(note ? `${name}: ${note}` : `The note on ${name} is removed`);
  Object.assign(label, { name, note });
}
