import { TextInputStyle, ComponentType as Type } from "discord-api-types/v10";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Input, Label } from "../discord/schema/modal.ts";
import type { PageFields, View } from "../wire.ts";
import { botAvatar, icon } from "./icons.ts";
import { markdown } from "./markdown.ts";
import { defaultValues, selectMenu } from "./select.ts";
import { act, readFiles, redraw, state, update, whileBusy } from "./state.ts";

type Entries = PageFields[string];
type Enter = (entries: Entries) => void;
type Typed = Event & { target: HTMLInputElement };

/** The open modal. Only the fields that the user touches are sent; the stand-in fills in the rest as Discord would. */
export function formDialog(view: View): unknown {
  const { form } = state;
  if (!form) return nothing;
  const close = () => update({ form: undefined, menu: undefined });
  const submit = (event: Event) => {
    event.preventDefault();
    if (state.busy === 0) void act({ kind: "submit", fields: form.fields });
  };
  const parts = form.body.components.map((part) =>
    part.type === Type.Label
      ? field(part, form.fields, view)
      : html`<div class="markdown">${markdown(part.content, view)}</div>`,
  );
  return keyed(
    form,
    html`
      <dialog aria-label=${form.body.title} @close=${close}>
        <form @submit=${submit}>
          <header>${botAvatar}<h2>${form.body.title}</h2></header>
          <div class="form-fields">${parts}</div>
          ${form.problem ? html`<p class="problem" role="alert">${form.problem}</p>` : nothing}
          <footer>
            <button type="button" class="button" @click=${close}>Cancel</button>
            <button type="submit" class="button primary">Submit</button>
          </footer>
          <button type="button" class="close" aria-label="Close" @click=${close}>${icon("close")}</button>
        </form>
      </dialog>`,
  );
}

function field({ label, description, component: input }: Label, fields: PageFields, view: View): TemplateResult {
  const enter: Enter = (entries) => {
    fields[input.custom_id] = entries;
    redraw();
  };
  const star = "required" in input && input.required ? html`<span class="required"> *</span>` : nothing;
  return html`
    <div class="form-field" role="group" aria-label=${label}>
      <div class="field-name">${label}${star}</div>
      ${description ? html`<small>${description}</small>` : nothing}
      ${control(input, label, fields[input.custom_id], enter, view)}
    </div>`;
}

function control(input: Input, label: string, entered: Entries | undefined, enter: Enter, view: View): unknown {
  switch (input.type) {
    case Type.TextInput:
      return textBox(input, label, enter);
    case Type.Checkbox:
      return html`<input type="checkbox" aria-label=${label} ?checked=${input.default}
        @change=${({ target }: Typed) => enter([target.checked])}>`;
    case Type.FileUpload:
      return html`<input type="file" aria-label=${label} accept=${input.file_types?.join() ?? nothing}
        ?multiple=${input.max_values > 1} ?required=${input.required}
        @change=${({ target }: Typed) => whileBusy(() => readFiles(target).then(enter))}>`;
    case Type.RadioGroup:
    case Type.CheckboxGroup:
      return tickList(input, entered ?? defaultValues(input), enter);
    default: {
      const chosen = entered?.map(String) ?? defaultValues(input);
      return selectMenu({ key: input.custom_id, select: input, chosen, choose: enter }, view);
    }
  }
}

function textBox(input: Extract<Input, { type: Type.TextInput }>, label: string, enter: Enter): TemplateResult {
  const { value, placeholder, required, min_length, max_length } = input;
  const typed = ({ target }: Typed) => enter([target.value]);
  return input.style === TextInputStyle.Short
    ? html`<input type="text" aria-label=${label} .value=${value ?? ""} placeholder=${placeholder ?? ""}
        ?required=${required} minlength=${min_length} maxlength=${max_length} @input=${typed}>`
    : html`<textarea rows="4" aria-label=${label} .value=${value ?? ""} placeholder=${placeholder ?? ""}
        ?required=${required} minlength=${min_length} maxlength=${max_length} @input=${typed}></textarea>`;
}

function tickList(
  input: Extract<Input, { type: Type.RadioGroup | Type.CheckboxGroup }>,
  ticked: Entries,
  enter: Enter,
) {
  const kind = input.type === Type.RadioGroup ? "radio" : "checkbox";
  return input.options.map(({ label, value, description }) => {
    const others = kind === "radio" ? [] : ticked.filter((each) => each !== value);
    return html`
      <label class="tickable">
        <input type=${kind} name=${input.custom_id} .checked=${ticked.includes(value)}
          @change=${({ target }: Typed) => enter(target.checked ? [...others, value] : others)}>
        <span><span>${label}</span>${description ? html`<small>${description}</small>` : nothing}</span>
      </label>`;
  });
}
