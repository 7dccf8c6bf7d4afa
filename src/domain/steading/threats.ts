import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { SEVERITY, type Threat } from "../rows/steading.ts";
import { type Label, relabel } from "./labels.ts";

/** Hidden ones too, so this is for the GM's eyes only. */
export const looming = (draft: Draft): Threat[] => draft.all("threats", { resolved: false });

export const knownThreats = (draft: Draft): Threat[] => looming(draft).filter(({ revealed }) => revealed);

function requireUnusedName(draft: Draft, name: string, except?: Threat): void {
  const namesake = draft.named("threats", name, { resolved: false });
  if (namesake && namesake !== except) throw new Refusal(`${namesake.name} is already a threat. Pick another name.`);
}

/** Every threat starts hidden, so that no slip can publish one. */
export function addThreat(draft: Draft, name: string, note: string | null): Threat {
  requireUnusedName(draft, name);
  if (!draft.hasRoom("threats", LIMITS.threats, { resolved: false })) {
    throw new Refusal(`A steading faces at most ${LIMITS.threats} threats at once. Resolve one first.`);
  }
  draft.change(`A new threat: ${name}`);
  return draft.add("threats", { name, note, revealed: false, severity: SEVERITY.min, resolved: false });
}

export function reviseThreat(draft: Draft, threat: Threat, to: Partial<Label>): void {
  if (to.name) requireUnusedName(draft, to.name, threat);
  relabel(draft, threat, to);
}

function shift(draft: Draft, threat: Threat, by: number, verb: string): void {
  const severity = threat.severity + by;
  if (severity < SEVERITY.min || severity > SEVERITY.max) {
    throw new Refusal(`${threat.name} is at severity ${threat.severity}, and can go no further. You could resolve it.`);
  }
  draft.change(`${threat.name} ${verb}: severity ${threat.severity} → ${severity}`);
  threat.severity = severity;
}

export const THREAT_VERBS = ["worsen", "ease", "resolve", "reveal", "hide"] as const;
type ThreatVerb = (typeof THREAT_VERBS)[number];

export const DEAL_WITH: Record<ThreatVerb, (draft: Draft, threat: Threat) => void> = {
  worsen: (draft, threat) => shift(draft, threat, 1, "gets worse"),
  ease: (draft, threat) => shift(draft, threat, -1, "eases"),
  resolve(draft, threat) {
    threat.resolved = true;
    draft.change(`${threat.name} is a threat no more`);
  },
  reveal(draft, threat) {
    if (threat.revealed) throw new Refusal(`The players already know of ${threat.name}.`);
    threat.revealed = true;
    draft.change(`A threat makes itself known: ${threat.name}`);
    if (threat.note) draft.tell(threat.note);
  },
  hide(draft, threat) {
    if (!threat.revealed) throw new Refusal(`${threat.name} is already hidden.`);
    threat.revealed = false;
    draft.change(`${threat.name} is hidden from the players`);
  },
};
