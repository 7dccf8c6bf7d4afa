import { look } from "../../src/domain/engine/procedure.ts";
import { latestChallenge, votingWeek } from "../../src/domain/village/challenge.ts";
import { partyOf } from "../../src/domain/village/party.ts";
import { awaited, ballotsOf } from "../../src/domain/village/votes.ts";
import { latestWinter, partyIn } from "../../src/domain/winter-turn/winters.ts";
import type { Message } from "../../src/sandbox/discord/message.ts";
import type { Ledger } from "./ledger.ts";

// Worked out from the rows, and not by asking the bot whom it waits on. Each gives members' ids, `gm` or `anyone`.

function inTheVillage({ draft, view }): string[] {
  const challenge = latestChallenge(draft);
  if (challenge?.state === "gathering") return ["gm"];
  const week = challenge && votingWeek(draft, challenge);
  if (!week) return [];
  const ballots = ballotsOf(draft, week, partyOf(draft, challenge));
  const voters = view.clockOf("village")?.paused ? ballots.map(({ ownerId }) => ownerId) : awaited(ballots);
  return voters.length > 0 ? voters : ["anyone"];
}

function inTheWinter({ draft }): string[] {
  const winter = latestWinter(draft);
  if (!winter?.open) return [];
  const untaken = partyIn(draft, winter).flatMap(({ character, turn }) => (turn ? [] : [character.playerId]));
  return untaken.length > 0 ? untaken.map((id) => (id && !draft.world.isErased(id) ? id : "gm")) : ["gm"];
}

const atQuestions = ({ draft }): string[] =>
  draft.all("procedures", { open: true }).map((procedure) => {
    const { who } = look(draft, procedure).question;
    return who.memberId ?? who;
  });

function isNewsForGm({ games, view }, { content }: Message): boolean {
  const inbox = () => games.flatMap((game) => game.inbox(view, { memberId: "", isGm: true }));
  if (content.includes("A ruling waits")) return inbox().some(({ rank }) => rank === "ruling" || rank === "loot");
  return content.includes("Time is up") && games.some(({ id }) => view.clockOf(id)?.passed);
}

/** Whether a message has cause to ping a user. What anyone may do is cause only for a deadline's reminder. */
export function isAwaited(ledger: Ledger, message: Message, userId: string): boolean {
  const campaign = ledger.campaignIn(message.channel);
  const member = campaign && ledger.store.members.ofUser(campaign.id, userId);
  if (!member?.pings) return false;
  const ctx = ledger.contextOf(campaign);
  const waitedOn = new Set([inTheVillage, inTheWinter, atQuestions].flatMap((where) => where(ctx)));
  if (waitedOn.has(member.id) || (waitedOn.has("anyone") && message.content.includes(" is due "))) return true;
  const isGm = member.seenAsGm || ctx.draft.all("gms", { memberId: member.id }).length > 0;
  return isGm && (waitedOn.has("gm") || isNewsForGm(ctx, message));
}
