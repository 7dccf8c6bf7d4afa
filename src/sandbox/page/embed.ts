import { html, nothing, type TemplateResult } from "lit";
import type { Embed } from "../discord/schema/message.ts";
import type { FileView, View } from "../wire.ts";
import { markdown, titleMarkdown } from "./markdown.ts";

type Field = NonNullable<Embed["fields"]>[number];

/** Only attached pictures are shown, since the page loads nothing from the network. */
export function attached(picture: Embed["image"], files: readonly FileView[]): FileView | undefined {
  return files.find(({ name }) => picture?.url === `attachment://${name}`);
}

export function picture(file: FileView | undefined, kind = "picture"): unknown {
  return file ? html`<img class=${kind} src=${file.url} alt=${file.description ?? file.name}>` : nothing;
}

export function embedCard(embed: Embed, files: readonly FileView[], view: View): TemplateResult {
  const { author, title, description, fields, footer, color } = embed;
  const stripe = typeof color === "number" ? `border-left-color: #${color.toString(16).padStart(6, "0")}` : "";
  const field = ({ name, value }: Field) => html`
    <div class="field">
      <div class="field-name">${titleMarkdown(name, view)}</div>
      <div class="markdown">${markdown(value, view)}</div>
    </div>`;
  return html`
    <div class="embed" .style=${stripe}>
      <div class="embed-body">
        ${author ? html`<div class="embed-author">${author.name}</div>` : nothing}
        ${title ? html`<div class="embed-title">${titleMarkdown(title, view)}</div>` : nothing}
        ${description ? html`<div class="markdown">${markdown(description, view)}</div>` : nothing}
        ${fieldRows(fields ?? [], embed.thumbnail ? 2 : 3).map((row) => html`<div class="fields">${row.map(field)}</div>`)}
        ${picture(attached(embed.image, files))}
        ${footer ? html`<div class="embed-footer">${footer.text}</div>` : nothing}
      </div>
      ${picture(attached(embed.thumbnail, files), "thumbnail")}
    </div>`;
}

function fieldRows(fields: readonly Field[], perRow: number): Field[][] {
  const rows: Field[][] = [];
  for (const field of fields) {
    const last = rows.at(-1);
    if (field.inline && last?.[0]?.inline && last.length < perRow) last.push(field);
    else rows.push([field]);
  }
  return rows;
}
