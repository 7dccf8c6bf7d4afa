import { draw, thingOf } from "../../src/commands/framework/live.ts";
import type { Message } from "../../src/sandbox/discord/message.ts";
import type { Post } from "../../src/sandbox/discord/post.ts";
import { messagePayload } from "../../src/views/payload.ts";
import type { Ledger } from "./ledger.ts";
import { keyOf } from "./moves.ts";

/** The controls that answer a question or play a week. Each may stand on one public message, and a live one. */
const PLAYING = new Set(["press", "pick", "type", "v-vote", "v-pick", "v-resolve", "v-begin"]);

/** Drawing is most of what a run costs, so a message that is history, or in a quiet server, is checked less often. */
const BETWEEN_THOROUGH = 10;

const controlsOn = ({ components }) => components.flatMap((row) => row.components);

/** The same for a text whether or not its commands have been made into mentions. */
export const asRead = (text: string): string => text.replace(/<(\/[a-z -]+):\d+>/g, "$1").replaceAll("`", "");

/** All that a payload or a message shows under its notice. */
function lookOf(shown): string {
  const [{ title, description, fields = [], footer } = {}] = shown.embeds;
  const controls = controlsOn(shown).map(({ custom_id, label, disabled, options = [] }) =>
    [custom_id, label, disabled ? "disabled" : "", ...options.map((option) => option.label)].join(" "),
  );
  const texts = [title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text, ...controls];
  return asRead(texts.map((text) => text?.trim()).join("\n"));
}

/** Follows what stands in the channels, and holds each live message against its thing as that would be drawn now. */
export function liveMessagesIn(ledger: Ledger) {
  const standing = new Map<Post, { thing: string; page: number; final: boolean; place: string }>();
  let justDrawn = new Map();
  let checked = 0;
  let rounds = 0;
  /** The servers where anyone has been shown anything since the last round of checks. */
  const stirred = new Set<unknown>();

  async function untruthIn(post: Post, { thing, page, final, place }): Promise<[string, string] | undefined> {
    const campaigns = ledger.store.campaigns.ofGuild(post.channel.guild.id);
    const campaign = campaigns.find(({ channelId }) => (channelId ?? "") === place);
    const ctx = campaign && ledger.contextOf(campaign);
    const drawn = ctx && draw(ctx, thing, page);
    const [kind] = thing.split("|");
    const shows = lookOf(post.current);
    if (!drawn) return final ? undefined : [`a ${kind} that is gone is still shown`, shows];
    if (final && drawn.message.final) return undefined;
    checked++;
    const { message } = (await drawn.later?.((handle) => handle(ctx))) ?? drawn;
    const truth = lookOf(messagePayload({ message }, 0));
    return truth === shows ? undefined : [`a ${kind}'s message is untrue`, differences(shows, truth)];
  }

  function differences(shows: string, truth: string): string {
    const [shown, drawn] = [shows, truth].map((text) => new Set(text.split("\n")));
    return [shows.split("\n")[0], "Shown:", ...shown.difference(drawn), "True:", ...drawn.difference(shown)].join("\n");
  }

  return {
    /** How many times a message has been held against its thing. */
    checked: () => checked,

    follows: ({ post }: Message): boolean => standing.has(post),

    /** Takes what the bot has sent since the last call, from which alone it can be told what a message is of. */
    heard(payloads): void {
      justDrawn = new Map(payloads.map(([{ message }, payload]) => [lookOf(payload), message]));
    },

    *saw(shown: Message): Generator<string> {
      stirred.add(shown.channel.guild);
      if (shown.private) return;
      const { live, final = false } = justDrawn.get(lookOf(shown)) ?? {};
      standing.delete(shown.post);
      if (live) {
        // A message stays with its campaign when its channel is given to another.
        const place = ledger.store.live.get(shown.id)?.place ?? ledger.campaignIn(shown.channel)?.channelId ?? "";
        standing.set(shown.post, { thing: thingOf(live), page: live.page ?? 0, final, place });
      } else if (controlsOn(shown).some((each) => PLAYING.has(keyOf(each)))) yield "a question is asked, but not live";
    },

    async *untruths(): AsyncGenerator<[fault: string, evidence: string]> {
      const taken = new Set<string>();
      const isThorough = rounds++ % BETWEEN_THOROUGH === 0;
      for (const [post, of] of standing) {
        if (!post.channel.posts.has(post)) {
          standing.delete(post);
          continue;
        }
        const controls = controlsOn(post.current);
        const names = controls.flatMap((each) => (PLAYING.has(keyOf(each)) ? each.custom_id : []));
        for (const name of controls.length > 0 ? [of.thing, ...names] : []) {
          const own = `${post.channel.guild.id} ${of.place} ${name}`;
          if (taken.has(own)) yield [`two copies of a ${name.split("|")[0]} have buttons`, post.current.text];
          taken.add(own);
        }
        const isDue = isThorough || (!of.final && stirred.has(post.channel.guild));
        const untruth = isDue && (await untruthIn(post, of));
        if (untruth) yield untruth;
      }
      stirred.clear();
    },
  };
}
