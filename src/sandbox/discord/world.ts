import { randomBytes } from "node:crypto";
import type { Channel } from "./channel.ts";
import { Commands } from "./commands.ts";
import type { Refusal } from "./errors.ts";
import { Faults } from "./faults.ts";
import { Files } from "./files.ts";
import { Gateway } from "./gateway.ts";
import type { Guild } from "./guild.ts";
import type { Interaction } from "./interaction.ts";
import type { NetworkSettings } from "./network.ts";
import type { User } from "./people.ts";
import type { Post } from "./post.ts";
import { Recent } from "./recent.ts";
import type { RouteName } from "./routes.ts";
import { snowflakes } from "./snowflake.ts";

export interface Settings extends NetworkSettings {
  /** The only bot token accepted. */
  token?: string;
  /** The bot's user and application id. Give another to play a different bot. */
  applicationId?: string;
  /** How many shards Discord recommends. By default, one for each thousand servers. */
  shards?: number;
  /** Discord's clock, which dates ids and messages and expires tokens. */
  now?: () => number;
  /** How long the bot has for its first response, in ms. Discord allows 3000. */
  answerWithin?: number;
  /** How long to wait for anything else, such as the edit after a defer, in ms. */
  patience?: number;
  /** At least this many of the latest messages and interactions stay known to the bot's requests. */
  remember?: number;
}

/** One thing that Discord refused, or an interaction that went unanswered. */
export interface Refused {
  readonly request: string;
  /** The HTTP status, or 0 when there was no request. */
  readonly status: number;
  /** Discord's error code or gateway close code, or 0. */
  readonly code: number;
  readonly message: string;
}

/** All that the parts of the stand-in share. */
export class World {
  readonly origin: string;
  readonly token: string;
  readonly secret = randomBytes(24).toString("base64url");
  readonly bot: User;
  readonly shards: number | undefined;
  readonly now: () => number;
  readonly nextId: () => string;
  readonly answerWithin: number;
  readonly patience: number;
  attachmentSizeLimit = 10 * 1024 * 1024;

  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly posts: Recent<Post>;
  readonly nonces: Recent<Post>;
  readonly interactions: Recent<Interaction>;
  /** Interactions whose result has not shown yet. */
  readonly pending = new Set<Interaction>();
  readonly commands: Commands = new Commands(this);
  readonly files: Files = new Files(this);
  readonly gateway: Gateway = new Gateway(this);
  readonly faults: Faults = new Faults(this.gateway);

  readonly violations: Refused[] = [];
  readonly excused: Refused[] = [];
  readonly requests: Partial<Record<RouteName, number>> = {};
  readonly watchers = new Set<() => void>();

  constructor(origin: string, settings: Settings) {
    const { remember = 2000 } = settings;
    this.origin = origin;
    this.token = settings.token ?? "stand-in.bot.token";
    this.bot = { id: settings.applicationId ?? "600000000000000001", name: "Overwinter", bot: true };
    this.shards = settings.shards;
    this.now = settings.now ?? Date.now;
    this.nextId = snowflakes(this.now);
    this.answerWithin = settings.answerWithin ?? 3000;
    this.patience = settings.patience ?? 30_000;
    this.posts = new Recent(remember, (post) => post.channel.posts.delete(post));
    this.nonces = new Recent(remember);
    this.interactions = new Recent(remember);
  }

  record(request: string, { status, code, message, blameless }: Refusal): void {
    (blameless ? this.excused : this.violations).push({ request, status, code, message });
    this.changed();
  }

  changed(): void {
    for (const watcher of this.watchers) watcher();
  }

  until<Found>(look: () => Found | false | undefined): Promise<Found> {
    return new Promise((resolve, reject) => {
      const timeout = new Error(`Still waiting after ${this.patience} ms for ${look}`);
      const timer = setTimeout(() => finish(() => reject(timeout)), this.patience);
      const finish = (settle: () => void) => {
        clearTimeout(timer);
        this.watchers.delete(check);
        settle();
      };
      const check = () => {
        try {
          const found = look();
          if (found) finish(() => resolve(found));
        } catch (error) {
          finish(() => reject(error));
        }
      };
      this.watchers.add(check);
      check();
    });
  }
}
