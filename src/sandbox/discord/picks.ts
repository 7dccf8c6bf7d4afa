import { ComponentType as Type } from "discord-api-types/v10";
import { ImpossibleAction } from "./errors.ts";
import { matches } from "./message.ts";
import type { Entity, Resolved } from "./resolved.ts";
import type { Select, SelectOption } from "./schema/components.ts";

/** An option by its value or label, or a member, role or channel as itself, by id or by name. */
export type Pick = string | RegExp | Entity;

const ENTITY_KINDS = {
  [Type.UserSelect]: ["user"],
  [Type.RoleSelect]: ["role"],
  [Type.ChannelSelect]: ["channel"],
  [Type.MentionableSelect]: ["user", "role"],
} as const;

export function optionValue(options: readonly SelectOption[], pick: Pick): string {
  const wanted = pick instanceof RegExp ? pick : idOf(pick);
  const option = options.find(({ value }) => value === wanted) ?? options.find(({ label }) => matches(wanted, label));
  if (option) return option.value;
  throw new ImpossibleAction(`There is no option ${wanted} among: ${options.map(({ label }) => label).join(", ")}.`);
}

export function selectValues(select: Select, picks: readonly Pick[], resolved: Resolved): string[] {
  return picks.map((pick) =>
    select.type === Type.StringSelect
      ? optionValue(select.options, pick)
      : resolved.entity(ENTITY_KINDS[select.type], idOf(pick), select.channel_types),
  );
}

export function checkCount(what: string, values: readonly string[], min: number, max: number): void {
  if (new Set(values).size < values.length) throw new ImpossibleAction(`${what} cannot take the same choice twice.`);
  if (values.length >= min && values.length <= max) return;
  throw new ImpossibleAction(`${what} takes ${min === max ? min : `${min} to ${max}`}, not ${values.length}.`);
}

function idOf(pick: Pick): string {
  return typeof pick === "object" && "id" in pick ? pick.id : String(pick);
}
