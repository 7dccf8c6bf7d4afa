import { html, type TemplateResult } from "lit";
import type { PageOptions, View } from "../wire.ts";
import { act, moveTo, whileBusy } from "./state.ts";

interface Thing {
  readonly title: string;
  readonly blurb: string;
  /** Who types it: the GM, or else a player. */
  readonly gm?: boolean;
  readonly commands: Readonly<Record<string, PageOptions>>;
}

const GAMES: readonly Thing[] = [
  { title: "/winterturn", blurb: "A player's downtime", commands: { winterturn: {} } },
  { title: "/season autumn", blurb: "The GM turns the season", gm: true, commands: { "season autumn": {} } },
  { title: "/village start", blurb: "The party holds a village", gm: true, commands: { "village start": {} } },
];

const MORE: readonly Thing[] = [
  { title: "See the campaign", blurb: "Every purse and number", commands: { "campaign overview": {} } },
  { title: "Defend Stonetop", blurb: "The homefront's moves, with their odds", commands: { "steading move": {} } },
  { title: "Build the Mill", blurb: "A project's checklist", commands: { "steading project": { name: "Mill" } } },
  {
    title: "Cross the Salt Road",
    blurb: "Another challenge. Skip a day for its deadline",
    gm: true,
    commands: { "village start": { challenge: "The Salt Road", bonus: 0 }, "village deadline": { hours: 24 } },
  },
];

function tryButton({ title, blurb, gm = false, commands }: Thing, { me, people }: View): TemplateResult {
  const person = [me, ...people].find((each) => each.gm === gm) ?? me;
  async function run(): Promise<void> {
    document.getElementById("more-to-try")?.hidePopover();
    await moveTo("as", person.name);
    for (const [name, options] of Object.entries(commands)) await act({ kind: "command", name, options });
  }
  return html`
    <button type="button" @click=${() => whileBusy(run)}>
      <strong>${title}</strong><small>${blurb}</small>
    </button>`;
}

export const moreToTry = (view: View): TemplateResult[] => MORE.map((thing) => tryButton(thing, view));

export const thingsToTry = (view: View): TemplateResult => html`
  <section class="try" aria-label="Things to try">
    ${GAMES.map((thing) => tryButton(thing, view))}
    <button type="button" popovertarget="more-to-try"><strong>More</strong></button>
    <div id="more-to-try" class="tries" popover>${moreToTry(view)}</div>
  </section>`;
