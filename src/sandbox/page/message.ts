import { ButtonStyle, ComponentType, MessageFlags } from "discord-api-types/v10";
import { html, nothing, type TemplateResult } from "lit";
import type { Button, Select } from "../discord/schema/components.ts";
import type { FileView, MessageView, View } from "../wire.ts";
import { attached, embedCard, picture } from "./embed.ts";
import { avatar, botAvatar, icon } from "./icons.ts";
import { markdown } from "./markdown.ts";
import { defaultValues, selectMenu } from "./select.ts";
import { act } from "./state.ts";
import { timeText } from "./timestamps.ts";

export function messageCard(message: MessageView, view: View): TemplateResult {
  const { id, used, content, embeds, files, flags } = message;
  const isPrivate = (flags & MessageFlags.Ephemeral) !== 0;
  const embedded = embeds.flatMap(({ image, thumbnail }) => [attached(image, files), attached(thumbnail, files)]);
  const rows = message.components.filter((component) => component.type === ComponentType.ActionRow);
  const edited = message.edited ? html` <span class="edited">(edited)</span>` : nothing;
  return html`
    <article class="message ${isPrivate ? "private" : ""} ${message.pingsMe ? "pings-me" : ""}">
      ${used ? usedLine(used, view) : nothing}
      ${botAvatar}
      <div class="message-body">
        <header>
          <strong>${view.bot.name}</strong><span class="badge">APP</span><time>${timeText(message.createdAt, "t")}</time>
        </header>
        ${flags & MessageFlags.Loading ? html`<div class="muted">${view.bot.name} is thinking…</div>` : nothing}
        ${content ? html`<div class="markdown">${markdown(content, view)}${edited}</div>` : nothing}
        ${files.filter((file) => !embedded.includes(file)).map(attachment)}
        ${embeds.map((embed) => embedCard(embed, files, view))}
        ${rows.map((row) => html`<div class="row">${row.components.map((each) => control(each, id, view))}</div>`)}
        ${isPrivate ? privateNote(id) : nothing}
      </div>
    </article>`;
}

function usedLine({ user, command }: NonNullable<MessageView["used"]>, view: View): TemplateResult {
  return html`
    <div class="used">${avatar(user, view)}<strong>${user.name}</strong> used <span class="mention">/${command}</span></div>`;
}

function privateNote(message: string): TemplateResult {
  return html`
    <div class="private-note">
      ${icon("eye")} Only you can see this •
      <button type="button" @click=${() => act({ kind: "dismiss", message })}>Dismiss message</button>
    </div>`;
}

function attachment(file: FileView): unknown {
  if (file.isImage) return picture(file);
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(2)} KB`;
  return html`
    <div class="attachment">
      ${icon("file")}
      <span><a href=${file.url} download=${file.name}>${file.name}</a><small>${size}</small></span>
    </div>`;
}

function control(component: Button | Select, message: string, view: View): TemplateResult {
  if (component.type === ComponentType.Button) return button(component, message);
  const customId = component.custom_id;
  const choose = (values: string[]) => act({ kind: "select", message, customId, values });
  return selectMenu({ key: message + customId, select: component, chosen: defaultValues(component), choose }, view);
}

function button({ style, emoji, label, url, custom_id: customId, disabled }: Button, message: string): TemplateResult {
  const face = html`${emoji?.name ? html`<span>${emoji.name}</span>` : nothing}<span class="label">${label}</span>`;
  if (!customId) return html`<a class="button" href=${url} target="_blank" rel="noreferrer">${face}${icon("link")}</a>`;
  return html`
    <button type="button" class="button ${ButtonStyle[style]?.toLowerCase()}" aria-label=${label ?? nothing}
      ?disabled=${disabled} @click=${() => act({ kind: "press", message, customId })}>${face}</button>`;
}
