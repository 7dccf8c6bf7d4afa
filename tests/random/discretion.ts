import { gunzipSync } from "node:zlib";
import type { Draft } from "../../src/domain/engine/draft.ts";
import type { Channel } from "../../src/sandbox/discord/channel.ts";
import type { Message } from "../../src/sandbox/discord/message.ts";
import type { Ledger } from "./ledger.ts";
import { isAwaited } from "./pings.ts";
import { marksIn } from "./typing.ts";

function unpacked(data: string | Uint8Array): string {
  const bytes = Buffer.from(data);
  try {
    return gunzipSync(bytes).toString();
  } catch {
    return bytes.toString();
  }
}

export const allOf = (message: Message): string =>
  [message.text, JSON.stringify(message.components), ...message.files.map(({ bytes }) => unpacked(bytes))].join("\n");

export const allGiven = (given: object): string =>
  Object.values(given)
    .map((value) => (value?.data ? unpacked(value.data) : `${value}`))
    .join("\n");

/** Follows each marked text from where it was typed, and says if it shows where it should not. */
export function discretionIn(ledger: Ledger) {
  const typedIn = new Set<string>();
  const hidden = new Set<string>();
  const revealed = new Set<string>();

  /** A restore keeps a campaign's place and not its id. */
  const placeOf = (channel: Channel) => `${channel.guild.id} ${ledger.campaignIn(channel)?.channelId ?? null}`;
  const secretsIn = (text: string) => marksIn(text).filter((mark) => hidden.has(mark) && !revealed.has(mark));

  return {
    secretsIn,

    /** An export may be restored beside the campaign that is played there, in the channel or what that lies within. */
    typed(channel: Channel, text: string, isExport: boolean): void {
      const around = isExport ? [channel, channel.parent, channel.parent?.parent].filter(Boolean) : [];
      for (const place of [placeOf(channel), ...around.map(({ id }) => `${channel.guild.id} ${id}`)]) {
        for (const mark of marksIn(text)) typedIn.add(`${place} ${mark}`);
      }
    },

    /** A campaign's name is known to its whole server: founding or deleting it names it where another is played. */
    noteCampaigns(guild: { id: string }): void {
      for (const { name } of ledger.store.campaigns.ofGuild(guild.id)) {
        for (const mark of marksIn(name)) typedIn.add(`${guild.id} ${mark}`);
      }
    },

    /** An undo reveals nothing: whatever it shows that was never revealed has leaked. */
    learn(draft: Draft, changed, byUndo: boolean): void {
      for (const { kind, id } of changed) {
        const row = (kind === "threats" || kind === "obligations") && draft.get(kind, id);
        const known = row?.revealed && !byUndo ? revealed : hidden;
        for (const mark of row ? marksIn(`${row.name} ${row.note}`) : []) known.add(mark);
      }
    },

    *leaks(channel: Channel, text: string, forGmAlone: boolean): Generator<string> {
      if (!forGmAlone && secretsIn(text).length > 0) yield "a secret is shown";
      const place = placeOf(channel);
      const stray = marksIn(text).find(
        (mark) => ![place, channel.guild.id].some((where) => typedIn.has(`${where} ${mark}`)),
      );
      if (stray) yield `another campaign's text is shown: ${stray}`;
    },

    /** Pings and veils. */
    *intrusions(message: Message): Generator<string> {
      if (message.pinged.some((userId) => !isAwaited(ledger, message, userId))) yield "a needless ping";
      const veils = message.field(/^Veiled for your/);
      const own = message.private ? ledger.store.users.veils(message.channel.guild.id, message.post.onlyFor.id) : [];
      if (veils && (!message.private || (veils === "Nothing" ? 0 : veils.split("\n").length) !== own.length)) {
        yield "someone else's veils are shown";
      }
    },
  };
}
