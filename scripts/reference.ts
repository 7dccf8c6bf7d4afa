// The two pages of the manual that are made from the code. `npm run docs` writes them, and a test keeps them current.

import { type Action, actionsOf } from "../src/commands/framework/command.ts";
import { COMMANDS } from "../src/commands/index.ts";
import { TOPICS } from "../src/commands/rules.ts";
import { type Chapter, headingOf } from "../src/views/rules.ts";

const GENERATED = "<!-- Made by `npm run docs`. Edit the code, not this page. -->";

function optionLine([name, { definition }]: [string, Action["options"][string]]): string {
  const choices = "choices" in definition && definition.choices?.map((choice) => `\`${choice.name}\``).join(", ");
  const range = "min_value" in definition && `${definition.min_value} to ${definition.max_value}`;
  const values = choices || range;
  return `- \`${name}\`${definition.required ? " (required)" : ""}: ${definition.description}.${values ? ` Takes ${values}.` : ""}`;
}

const actionSection = ([path, { description, options }]: [string, Action]): string[] => [
  `### /${path}`,
  `${description}.`,
  Object.entries(options).map(optionLine).join("\n"),
];

const commands = [
  "# Commands",
  GENERATED,
  COMMANDS.map((command) => `[/${command.name}](#${actionsOf(command)[0]?.[0].replace(" ", "-")})`).join(" · "),
  ...COMMANDS.flatMap(actionsOf).flatMap(actionSection),
];

const chapterSection = ({ title, sections }: Chapter): string[] => [
  `## ${title}`,
  ...sections.flatMap(({ name, rows }) => [
    sections.length > 1 ? `### ${name}` : "",
    rows
      .map((row) => `- **${headingOf(row)}.** ${row.gist}${row.ruling ? ` _Our ruling: ${row.ruling}_` : ""}`)
      .join("\n"),
  ]),
];

const rulings = [
  "# Tables and rulings",
  GENERATED,
  "These are the tables that the bot plays, retold in brief, with our rulings where a rule text is silent. `/rules` shows the same pages in Discord. The games' authors are named in [the credits](credits.md).",
  ...TOPICS.filter(({ sections }) => sections.length > 0).flatMap(chapterSection),
];

const page = (blocks: string[]): string => `${blocks.filter(Boolean).join("\n\n")}\n`;

export const REFERENCE_PAGES = { "docs/commands.md": page(commands), "docs/rulings.md": page(rulings) };
