import type { Draft } from "../../domain/engine/draft.ts";
import { SEVERITY, type Threat } from "../../domain/rows/steading.ts";
import { looming } from "../../domain/steading/threats.ts";
import { bold, code, md, namedLine, small, type Text } from "../markup.ts";
import type { Message } from "../message.ts";
import { pageOf } from "../pages.ts";
import { revealThreat, turnThreats } from "./controls.ts";
import { steadingNews } from "./stats.ts";

export function threatLine({ name, note, severity, revealed }: Threat): Text {
  const facts = [!revealed && "🔒 hidden", severity > SEVERITY.min && `severity ${severity}`, note];
  const known = facts.filter(Boolean).join(" · ");
  return known ? namedLine(name, known) : bold(name);
}

/** For the GM alone. */
export function threatsMessage(draft: Draft, page: number): Message {
  const lines = looming(draft).map(threatLine);
  const none = md`None yet. Give ${code("/steading threat")} a name to add one.`;
  return { game: "steading", title: "Threats", ...pageOf(lines.length > 0 ? lines : [none], page, turnThreats) };
}

/** For the GM alone: what was done to a hidden threat, or else how it stands. */
export function hiddenThreatMessage(draft: Draft, threat: Threat): Message {
  const news = steadingNews(draft);
  return {
    ...news,
    body: [...(news.body ?? []), small("Hidden from the players.")],
    rows: threat.resolved ? [] : [[{ id: revealThreat(threat.id), label: "Reveal it to the table" }]],
  };
}
