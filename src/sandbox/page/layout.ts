import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Named, Person, View } from "../wire.ts";
import { composer } from "./composer.ts";
import { formDialog } from "./form.ts";
import { avatar, botAvatar, icon } from "./icons.ts";
import { messageCard } from "./message.ts";
import { act, moveTo, state } from "./state.ts";
import { moreToTry, thingsToTry } from "./things-to-try.ts";
import { timeText } from "./timestamps.ts";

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
      ${thingsToTry(view)}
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

function welcome(view: View): TemplateResult {
  return html`
    <section class="welcome">
      ${botAvatar}
      <h2>Welcome to #${view.channel.name}</h2>
      <p>
        This is the real Overwinter bot, talking to a stand-in for Discord on your own computer. Play as the GM or any
        of four players: type <code>/</code> for every command, or try one of these.
      </p>
      ${view.messages.length === 0 ? html`<div class="tries">${moreToTry(view)}</div>` : nothing}
    </section>`;
}
