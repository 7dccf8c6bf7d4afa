import { ApplicationCommandOptionType } from "discord-api-types/v10";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../wire.ts";
import { type Line, type Offer, type OptionValue, optionsIn, readLine, unusedOptions } from "./command-line.ts";
import { type Completion, completions, withNextRequired } from "./completion.ts";
import { icon } from "./icons.ts";
import { act, ask, readFiles, redraw, update, whileBusy } from "./state.ts";

const NOT_A_COMMAND = "That is not one of the bot's commands. Type / to see them.";

let text = "";
let suggested: readonly Offer[] = [];
/** The completion that the arrow keys have moved to. */
let highlight: number | undefined;
const picked = new Map<string, Offer>();

function setText(typed: string, view: View): void {
  text = typed;
  highlight = undefined;
  suggested = [];
  if (text === "") picked.clear();
  update({ problem: undefined });
  const line = readLine(text, view.commands);
  const entry = line?.entries.at(-1);
  if (line && entry?.option.autocomplete) void whileBusy(() => suggest(line, entry, view));
}

async function suggest(line: Line, { option, text: typed }: OptionValue, view: View): Promise<void> {
  const askedFor = text;
  const { options } = optionsIn(line, picked, view);
  const { choices = [] } = await ask({
    kind: "autocomplete",
    name: line.command.name,
    option: option.name,
    typed,
    options,
  });
  if (text === askedFor) suggested = choices;
}

function accept({ text: completed, picks }: Completion, view: View): void {
  if (picks) picked.set(picks.option, picks.offer);
  setText(completed, view);
  document.querySelector<HTMLInputElement>("#line")?.focus();
}

/** Puts a command in the line, ready for its options. */
export function beginCommand(name: string, view: View): void {
  const options = view.commands.find((command) => command.name === name)?.options ?? [];
  accept({ title: name, text: withNextRequired(`/${name} `, options) }, view);
}

function reading(view: View) {
  const line = readLine(text, view.commands);
  return line ? { line, ...optionsIn(line, picked, view) } : { line, options: {}, problem: NOT_A_COMMAND };
}

async function send(view: View): Promise<void> {
  const { line, options, problem } = reading(view);
  if (!line || problem) return update({ problem: text ? problem : undefined });
  const [sent, picks] = [text, [...picked]];
  setText("", view);
  if ((await act({ kind: "command", name: line.command.name, options })) || text !== "") return;
  text = sent;
  for (const [option, offer] of picks) picked.set(option, offer);
  redraw();
}

/** Enter takes the highlighted completion, and otherwise sends. Tab takes one if it can; Shift+Tab leaves the line. */
function onKey(event: KeyboardEvent, offered: Completion[], current: number | undefined, view: View): void {
  if (event.key === "Tab" && event.shiftKey) return;
  const chosen = offered[current ?? (event.key === "Tab" ? 0 : -1)];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && offered.length > 0) {
    highlight = ((current ?? Math.min(0, -step)) + step + offered.length) % offered.length;
    redraw();
    document.querySelector(".completions [aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  } else if (chosen && (event.key === "Tab" || event.key === "Enter")) accept(chosen, view);
  else if (event.key === "Enter") void send(view);
  else if (event.key === "Escape") setText("", view);
  else return;
  event.preventDefault();
}

export function composer(view: View): TemplateResult {
  const { line, problem } = reading(view);
  const offered = completions(text, suggested, view);
  const values = offered.flatMap(({ picks }) => picks?.offer.name ?? []);
  const hasOneWayToGo = values.length === 1 && values[0] !== line?.entries.at(-1)?.text;
  const current = highlight ?? (problem || hasOneWayToGo ? 0 : undefined);
  const completion = (each: Completion, index: number) => html`
    <button type="button" role="option" tabindex="-1" aria-selected=${index === current}
      @mousedown=${(event: Event) => event.preventDefault()} @click=${() => accept(each, view)}>
      <span>${each.title}</span>${each.detail ? html`<small>${each.detail}</small>` : nothing}
    </button>`;
  return html`
    <div class="composer">
      <div class="popup">
        ${offered.length > 0 ? html`<div class="completions" role="listbox">${offered.map(completion)}</div>` : nothing}
        ${line ? hint(line, view) : nothing}
      </div>
      <input id="line" type="text" aria-label="Command" placeholder="Type / for commands in #${view.channel.name}"
        autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(text)}
        @input=${({ target }: { target: HTMLInputElement }) => setText(target.value, view)}
        @keydown=${(event: KeyboardEvent) => onKey(event, offered, current, view)}>
      <button type="button" aria-label="Send" ?disabled=${text === ""} @click=${() => send(view)}>${icon("send")}</button>
    </div>`;
}

function hint(line: Line, view: View): TemplateResult {
  const entry = line.entries.at(-1);
  const { name, description } = entry?.option ?? { ...line.command, name: `/${line.command.name}` };
  const upload =
    entry?.option.type === ApplicationCommandOptionType.Attachment ? filePicker(line, entry, view) : nothing;
  return html`<div class="hint"><strong>${name}</strong><span class="muted">${description}</span>${upload}</div>`;
}

function filePicker(line: Line, { option, start }: OptionValue, view: View): TemplateResult {
  const attach = async (input: HTMLInputElement) => {
    const [file] = await readFiles(input);
    if (!file) return;
    const completed = withNextRequired(`${text.slice(0, start)} ${file.name} `, unusedOptions(line));
    const offer = { name: file.name, value: file };
    accept({ title: file.name, text: completed, picks: { option: option.name, offer } }, view);
  };
  return html`<input type="file" aria-label="Upload a file"
    @change=${({ target }: { target: HTMLInputElement }) => whileBusy(() => attach(target))}>`;
}
