import { html, type TemplateResult } from "lit";
import type { Named, View } from "../wire.ts";

const OUTLINES = {
  chevron: "m6 9 6 6 6-6",
  close: "M6 6l12 12M18 6 6 18",
  eye: "M2 12s3.6-7 10-7 10 7 10 7-3.6 7-10 7S2 12 2 12Zm13 0a3 3 0 1 1-6 0 3 3 0 0 1 6 0Z",
  file: "M14 2H7a2 2 0 0 0-2 2v16a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V7Zm0 0v5h5M9 13h6M9 17h6",
  hash: "M10 3 7.5 21M16.5 3 14 21M4 8.5h17M3 15.5h17",
  link: "M14 4h6v6m0-6-9 9m7 1v6H4V6h6",
  send: "M4 4l17 8-17 8 3-8Zm3 8h7",
  skip: "m5 6 6 6-6 6M13 6l6 6-6 6",
  tick: "m5 12 5 5 9-10",
};

export function icon(name: keyof typeof OUTLINES): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${OUTLINES[name]}></path></svg>`;
}

export const botAvatar = html`<img class="avatar" src="/snowflake.svg" alt="">`;

export function avatar({ id, name }: Named, { people }: View): TemplateResult {
  const tint = people.findIndex((person) => person.id === id);
  return html`<span class="avatar tint-${tint}" aria-hidden="true">${name[0]}</span>`;
}
