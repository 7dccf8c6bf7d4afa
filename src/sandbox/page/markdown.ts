import { rulesExtended, SimpleMarkdown } from "discord-markdown-parser";
import { html } from "lit";
import type { Named, View } from "../wire.ts";
import { beginCommand } from "./composer.ts";
import { timeText } from "./timestamps.ts";

type Node = ReturnType<ReturnType<typeof SimpleMarkdown.parserFor>>[number];

/** A rule for a line that opens with a marker. The parser has none for lists, and misses the others after a quote. */
function markedLine(marker: RegExp): (typeof rulesExtended)[string] {
  const line = new RegExp(`^(${marker.source}) +([^\\n]+)\\n?`);
  return {
    order: 0,
    match: (source, _, before) => (/^$|\n$/.test(before) ? line.exec(source) : null),
    parse: ([, marker = "", content = ""], parse, state) => ({
      marker,
      content: parse(content, { ...state, prevCapture: [marker] }),
    }),
  };
}

const parseBlocks = SimpleMarkdown.parserFor({
  ...rulesExtended,
  heading: markedLine(/#{1,3}/),
  subtext: markedLine(/-#/),
  listItem: markedLine(/ *(?:[-*]|\d+\.)/),
});

/** Discord's markdown. The text only ever becomes text nodes, never HTML. */
export function markdown(text: string, view: View): unknown {
  return draw(parseBlocks(text, { inline: true }), view);
}

/** Titles and field names take emphasis, but no links, lists, headings or mentions. */
export function titleMarkdown(text: string, view: View): unknown {
  return draw(parseTitle(text, { inline: true }), view);
}

const TITLE_RULES = ["escape", "em", "strong", "underline", "strikethrough", "inlineCode", "text", "timestamp"];
const parseTitle = SimpleMarkdown.parserFor(
  Object.fromEntries(Object.entries(rulesExtended).filter(([name]) => TITLE_RULES.includes(name))),
);

function draw(content: Node[] | string | undefined, view: View): unknown {
  return Array.isArray(content) ? content.map((node) => drawNode(node, view)) : content;
}

function commandMention(name: string, view: View): unknown {
  const begin = (event: Event) => {
    event.preventDefault();
    beginCommand(name, view);
  };
  return html`<a class="mention" href="#line" @click=${begin}>/${name}</a>`;
}

function drawNode(node: Node, view: View): unknown {
  const inner = draw(node.content, view);
  const mention = (text: string) => html`<span class="mention">${text}</span>`;
  const nameIn = (all: readonly Named[]) => all.find(({ id }) => id === node.id)?.name ?? "unknown";
  switch (node.type) {
    case "br":
    case "newline":
      return "\n";
    case "strong":
      return html`<strong>${inner}</strong>`;
    case "em":
      return html`<em>${inner}</em>`;
    case "underline":
      return html`<u>${inner}</u>`;
    case "strikethrough":
      return html`<s>${inner}</s>`;
    case "spoiler":
      return html`<span class="spoiler" tabindex="0">${inner}</span>`;
    case "inlineCode":
      return html`<code>${inner}</code>`;
    case "codeBlock":
      return html`<pre>${inner}</pre>`;
    case "blockQuote":
      return html`<blockquote>${inner}</blockquote>`;
    case "heading":
      return html`<div class="heading level-${node.marker.length}">${inner}</div>`;
    case "subtext":
      return html`<small>${inner}</small>`;
    case "listItem":
      return html`<div class="list-item ${node.marker.startsWith(" ") ? "nested" : ""}"
        data-marker=${node.marker.trim().replace(/[-*]/, "•")}>${inner}</div>`;
    case "link":
    case "url":
    case "autolink":
      if (!/^https?:\/\//.test(node.target)) return inner;
      return html`<a href=${node.target} target="_blank" rel="noreferrer">${inner}</a>`;
    case "user":
      return mention(`@${nameIn([...view.people, view.bot])}`);
    case "role":
      return mention(`@${nameIn(view.roles)}`);
    case "channel":
      return mention(`#${nameIn(view.channels)}`);
    case "everyone":
    case "here":
      return mention(`@${node.type}`);
    case "slashCommand":
      return commandMention(node.fullName, view);
    case "timestamp":
      return html`<time class="timestamp">${timeText(Number(node.timestamp) * 1000, node.format, view.now)}</time>`;
    case "twemoji":
      return node.name;
    case "emoji":
      return `:${node.name}:`;
    default:
      return inner;
  }
}
