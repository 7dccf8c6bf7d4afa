import { ComponentType as Type } from "discord-api-types/v10";
import { html, nothing, type TemplateResult } from "lit";
import type { Select, SelectOption } from "../discord/schema/components.ts";
import type { Named, View } from "../wire.ts";
import { icon } from "./icons.ts";
import { state, update } from "./state.ts";

interface Menu {
  readonly key: string;
  readonly select: Select;
  readonly chosen: readonly string[];
  choose(values: string[]): void;
}

export function defaultValues(select: Select | { options: SelectOption[] }): string[] {
  if (!("options" in select)) return select.default_values.map(({ id }) => id);
  return select.options.filter((option) => option.default).map(({ value }) => value);
}

function optionsOf(select: Select, { people, roles, channels }: View): SelectOption[] {
  const listed = (all: readonly Named[], sigil = "") => all.map(({ id, name }) => ({ value: id, label: sigil + name }));
  switch (select.type) {
    case Type.StringSelect:
      return select.options;
    case Type.UserSelect:
      return listed(people);
    case Type.RoleSelect:
      return listed(roles, "@");
    case Type.MentionableSelect:
      return [...listed(people), ...listed(roles, "@")];
    case Type.ChannelSelect:
      return listed(
        channels.filter(({ type }) => select.channel_types?.includes(type) ?? true),
        "#",
      );
  }
}

const caption = ({ emoji, label }: SelectOption) => (emoji?.name ? `${emoji.name} ${label}` : label);

export function selectMenu(menu: Menu, view: View): TemplateResult {
  const { key, select } = menu;
  const options = optionsOf(select, view);
  const open = state.menu?.key === key ? state.menu : undefined;
  const shown = options.filter(({ value }) => (open?.picked ?? menu.chosen).includes(value));
  const placeholder = select.placeholder ?? "Make a selection";
  const toggle = () => update({ menu: open ? undefined : { key, picked: [...menu.chosen] } });
  return html`
    <div class="select">
      <button type="button" role="combobox" aria-label=${placeholder} aria-expanded=${open !== undefined}
        ?disabled=${select.disabled} @click=${toggle}>
        <span class=${shown.length > 0 ? "" : "muted"}>${shown.map(caption).join(", ") || placeholder}</span>
        ${icon("chevron")}
      </button>
      ${open ? optionList(menu, options, open.picked) : nothing}
    </div>`;
}

function optionList({ key, select, choose }: Menu, options: SelectOption[], picked: string[]): TemplateResult {
  const { min_values: min, max_values: max } = select;
  const finish = (values: string[]) => {
    choose(values);
    update({ menu: undefined });
  };
  const pick = (value: string) => {
    const others = picked.filter((each) => each !== value);
    const isPicked = others.length < picked.length;
    if (max === 1) finish(isPicked && min === 0 ? [] : [value]);
    else update({ menu: { key, picked: isPicked ? others : [...picked, value] } });
  };
  const line = (option: SelectOption) => {
    const isPicked = picked.includes(option.value);
    return html`
      <button type="button" role="option" aria-selected=${isPicked}
        ?disabled=${max > 1 && !isPicked && picked.length >= max} @click=${() => pick(option.value)}>
        <span><span>${caption(option)}</span>${option.description ? html`<small>${option.description}</small>` : nothing}</span>
        <span class="tick">${icon("tick")}</span>
      </button>`;
  };
  const footer = html`
    <footer>
      <span class="muted">Choose ${min === max ? min : `${min} to ${max}`}</span>
      <button type="button" class="button primary" ?disabled=${picked.length < min} @click=${() => finish(picked)}>
        Select
      </button>
    </footer>`;
  return html`
    <div class="menu">
      <div role="listbox" aria-multiselectable=${max > 1}>${options.map(line)}</div>
      ${max > 1 ? footer : nothing}
    </div>`;
}
