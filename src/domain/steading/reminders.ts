import type { Draft } from "../engine/draft.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Reminder, Season } from "../rows/steading.ts";

export const whenReminded = ({ season }: Pick<Reminder, "season">): string => `every ${season ?? "season"}`;

/** Adds a reminder, or moves one that stands to another season. */
export function setReminder(draft: Draft, name: string, season: Season | null): void {
  const standing = draft.named("reminders", name);
  if (standing?.season === season) throw new Refusal(`That already comes up ${whenReminded(standing)}.`);
  if (standing) standing.season = season;
  else if (draft.hasRoom("reminders", LIMITS.reminders)) draft.add("reminders", { name, season });
  else throw new Refusal(`A steading keeps at most ${LIMITS.reminders} reminders. Remove one first.`);
  draft.change(`A reminder for ${whenReminded({ season })}: ${name}`);
}

export function dropReminder(draft: Draft, reminder: Reminder): void {
  draft.remove("reminders", reminder);
  draft.change(`No longer a reminder: ${reminder.name}`);
}

export function remind(draft: Draft, now: Season): void {
  for (const { name, season } of draft.all("reminders")) if ((season ?? now) === now) draft.aside(`Reminder: ${name}`);
}
