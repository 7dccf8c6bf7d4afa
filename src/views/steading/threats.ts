import type { Draft } from "../../domain/engine/draft.ts";
import { LIMITS } from "../../domain/limits.ts";
import { SEVERITY, type Threat } from "../../domain/rows/steading.ts";
import { knownThreats, looming } from "../../domain/steading/threats.ts";
import { bold, code, md, namedLine, small, type Text } from "../markup.ts";
import type { Message } from "../message.ts";
import { pageOf } from "../pages.ts";
import { clip } from "../payload.ts";
import { openThreatForm, revealThreat, turnThreats } from "./controls.ts";
import { steadingNews } from "./stats.ts";

/** `room` is how much of its note is shown. */
export function threatLine({ name, note, severity, revealed }: Threat, room: number = LIMITS.threatNoteLength): Text {
  const facts = [!revealed && "🔒 hidden", severity > SEVERITY.min && `severity ${severity}`, note && clip(note, room)];
  const known = facts.filter(Boolean).join(" · ");
  return known ? namedLine(name, known) : bold(name);
}

/** Each threat with the whole of its note. Only the GM sees those that are hidden. */
export function threatsMessage(draft: Draft, page: number, forGm: boolean): Message {
  const lines = (forGm ? looming(draft) : knownThreats(draft)).map((threat) => threatLine(threat));
  const none = forGm ? md`None yet. Give ${code("/steading threat")} a name to add one.` : "None that you know of.";
  const { body, rows, footer } = pageOf(lines.length > 0 ? lines : [none], page, turnThreats);
  const adding = forGm ? [{ id: openThreatForm(), label: "New threat" }] : [];
  return { game: "steading", title: "Threats", body, footer, rows: [...rows, adding] };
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
