import { latestChallenge, votingWeek } from "../../domain/village/challenge.ts";
import { partyOf } from "../../domain/village/party.ts";
import { awaitsBeginning } from "../../domain/village/play.ts";
import { boonName, hasBoonToPick } from "../../domain/village/rewards.ts";
import { turnName, turnTitle } from "../../domain/village/turns.ts";
import { awaited, ballotsOf } from "../../domain/village/votes.ts";
import type { InboxEntry, InboxSource } from "../inbox.ts";
import { openSheet, showBoardAgain } from "./controls.ts";
import { casterButtons } from "./skills.ts";

const boardItems: InboxSource = ({ draft }, { memberId, isGm }) => {
  const challenge = latestChallenge(draft);
  if (!challenge) return [];
  const buttons = [{ id: showBoardAgain(), label: "Show the board" }];
  const item = (line: string): InboxEntry[] => [
    {
      id: "board",
      rank: "play",
      show: () => ({ title: challenge.definition.name, about: "the village", lines: [line], buttons }),
    },
  ];
  if (challenge.state === "gathering") {
    return isGm && awaitsBeginning(draft, challenge) ? item("Pick how to begin.") : [];
  }
  const week = votingWeek(draft, challenge);
  if (!week) return [];
  const waiting = awaited(ballotsOf(draft, week, partyOf(draft, challenge)));
  if (waiting.includes(memberId)) return item(`Vote on a job for ${turnName(challenge)}.`);
  return isGm && waiting.length === 0 ? item(`${turnTitle(challenge)} is ready to resolve.`) : [];
};

const sheetItems: InboxSource = ({ draft }, { memberId, isGm }) => {
  const pending = draft.all("villagers").filter((sheet) => sheet.casterAsked !== null || hasBoonToPick(sheet));
  return pending.flatMap((sheet) => {
    const character = draft.need("characters", sheet.characterId);
    const { id, name, playerId, retired } = character;
    const items: InboxEntry[] = [];
    if (isGm && sheet.casterAsked !== null) {
      const lines = [
        `Are their spells fit for the village's work? It would count as +${sheet.casterAsked} on any job.`,
      ];
      const buttons = casterButtons(character, sheet.casterAsked);
      items.push({
        id,
        rank: "ruling",
        show: () => ({ title: `${name}'s caster level`, about: name, lines, buttons }),
      });
    }
    if (hasBoonToPick(sheet) && (playerId ? playerId === memberId : isGm)) {
      const buttons = [{ id: openSheet(id), label: "Pick an attribute" }];
      const lines = [`A ${boonName(draft, sheet)} for the next challenge.`];
      items.push({ id, rank: "loot", show: () => ({ title: `${name}'s reward`, about: name, lines, buttons }) });
    }
    return retired ? [] : items;
  });
};

export const villageInbox: InboxSource = (view, reader) => [...boardItems(view, reader), ...sheetItems(view, reader)];
