import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Named, Person, View } from "../wire.ts";
import { composer } from "./composer.ts";
import { formDialog } from "./form.ts";
import { avatar, botAvatar, icon } from "./icons.ts";
import { messageCard } from "./message.ts";
import { act, moveTo, state, whileBusy } from "./state.ts";
import { timeText } from "./timestamps.ts";

const THINGS_TO_TRY = [
  { command: "winterturn", gm: false, blurb: "A player's downtime" },
  { command: "season autumn", gm: true, blurb: "The GM turns the season" },
  { command: "village start", gm: true, blurb: "The party holds a village" },
];

const SKIPS = { "1 hour": 1, "1 day": 24 };

export function layout(view: View): TemplateResult {
  const messages = repeat(
    view.messages,
    ({ id }) => id,
    (message) => messageCard(message, view),
  );
  return html`
    ${sidebar(view)}
    <main aria-busy=${state.busy > 0}>
      <header>${icon("hash")}<h2>${view.channel.name}</h2><span class="muted">A demo. Nothing is kept.</span></header>
      <div class="scroller"><div class="messages" role="log">${welcome(view)}${messages}</div></div>
      ${state.problem ? html`<p class="problem" role="alert">${state.problem}</p>` : nothing}
      <section class="try" aria-label="Things to try">${THINGS_TO_TRY.map((thing) => tryButton(thing, view))}</section>
      ${composer(view)}
    </main>
    ${formDialog(view)}`;
}

function sidebar(view: View): TemplateResult {
  const channel = ({ id, name }: Named) => html`
    <button type="button" aria-pressed=${id === view.channel.id} @click=${() => moveTo("in", name)}>
      ${icon("hash")}${name}
    </button>`;
  const person = (each: Person) => html`
    <button type="button" aria-label=${each.name} aria-pressed=${each.id === view.me.id}
      @click=${() => moveTo("as", each.name)}>
      ${avatar(each, view)}${each.name}${each.gm ? html`<span class="badge">GM</span>` : nothing}
    </button>`;
  const skip = ([span, hours]: [string, number]) => html`
    <button type="button" aria-label="Skip ${span}" @click=${() => act({ kind: "skip", hours })}>
      ${icon("skip")}${span}
    </button>`;
  return html`
    <aside>
      <h1>${view.server}</h1>
      <nav class="channels" aria-label="Channels"><h3>Text channels</h3>${view.channels.map(channel)}</nav>
      <nav class="people" aria-label="Play as"><h3>Play as</h3>${view.people.map(person)}</nav>
      <nav class="skips" aria-label="Skip ahead">
        <h3>Skip ahead</h3>${Object.entries(SKIPS).map(skip)}
        <small>It is ${timeText(view.now, "f")}.</small>
      </nav>
    </aside>`;
}

function welcome({ channel }: View): TemplateResult {
  return html`
    <section class="welcome">
      ${botAvatar}
      <h2>Welcome to #${channel.name}</h2>
      <p>
        This is the real Overwinter bot, talking to a stand-in for Discord on your own computer. Four players already
        have characters. Play as any of them or as the GM: type <code>/</code> for every command, or try one of these.
      </p>
    </section>`;
}

function tryButton({ command, gm, blurb }: (typeof THINGS_TO_TRY)[number], { me, people }: View): TemplateResult {
  const person = [me, ...people].find((each) => each.gm === gm) ?? me;
  const run = async () => {
    await moveTo("as", person.name);
    await act({ kind: "command", name: command, options: {} });
  };
  return html`
    <button type="button" @click=${() => whileBusy(run)}>
      <strong>/${command}</strong><small>${blurb}, as ${person.name}</small>
    </button>`;
}
