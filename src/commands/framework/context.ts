import type { Campaign } from "../../db/campaigns.ts";
import type { JournalEntry } from "../../db/journal.ts";
import { type Member, NEWCOMER } from "../../db/members.ts";
import type { Store } from "../../db/store.ts";
import { Draft, type World } from "../../domain/engine/draft.ts";
import { Refusal } from "../../domain/refusal.ts";
import { type Character, DEFAULT_PREFERENCES, type GameId, type Preferences } from "../../domain/rows/campaign.ts";
import type { Procedure } from "../../domain/rows/procedure.ts";
import type { View } from "../../views/message.ts";
import { timeLeft } from "./clock.ts";
import type { Game, ProcedureKind } from "./game.ts";
import { howToBecomeGm, isGm } from "./gm.ts";
import type { Caller, Request, User } from "./request.ts";
import { requireStorage } from "./storage.ts";
import { noting, slashedIn } from "./users-texts.ts";

/** What lasts as long as the bot runs. */
export interface Runtime extends Pick<World, "dice" | "newId"> {
  readonly store: Store;
  readonly games: readonly Game[];
  now(): number;
  /** Finds out, later, which of these users have left a server. It asks about each only once for an occasion. */
  checkAttendance(guildId: string, userIds: readonly string[], occasion: string): void;
}

/** How an action is filed in the journal. */
interface Filing {
  game: GameId;
  /** A few words for `/undo` and the chronicle. By default, the first thing told. */
  summary?: string;
  characterId?: string | null;
  /** For the GM's eyes only. */
  secret?: boolean;
  /** Its story is the whole point, so it is saved though it changes no row. */
  onlyTold?: boolean;
}

const isPurse = (changed: object | null): boolean => Object.keys(changed ?? {}).join() === "gold";

/** One action: who asks, in which campaign, and the draft that it works on. It lives for one transaction. */
export class Context {
  readonly runtime: Runtime;
  readonly store: Store;
  readonly games: readonly Game[];
  readonly request: Request;
  readonly campaign: Campaign;
  readonly draft: Draft;
  readonly now: number;
  filing: Filing;
  /** The entries that it has added to the journal. */
  readonly saved: JournalEntry[] = [];
  readonly #writesBefore: number;
  readonly #read: unknown[] = [];
  readonly #members = new Map<string, Member | undefined>();
  readonly #unsaved = new Set<Member>();
  #member: Member | undefined;

  constructor(runtime: Runtime, request: Request, game: GameId, campaign?: Campaign) {
    this.runtime = runtime;
    this.store = runtime.store;
    this.games = runtime.games;
    this.request = request;
    this.now = runtime.now();
    this.filing = { game };
    this.campaign = campaign ?? this.store.campaigns.playedIn(request.guildId, request.channelIds);
    this.#writesBefore = this.store.writes();
    this.draft = new Draft(noting(this.store.rows.of(this.campaign.id), this.#read), {
      dice: runtime.dice,
      newId: runtime.newId,
      preferences: (memberId) => this.preferencesOf(this.memberById(memberId)),
      isErased: (memberId) => this.memberById(memberId)?.userId === null,
      hasLeft: (memberId) => this.memberById(memberId)?.gone ?? false,
      year: () => this.year,
    });
  }

  get caller(): Caller {
    if (!this.request.caller) throw new Error("Nobody called this action");
    return this.request.caller;
  }

  get member(): Member {
    this.#member ??= this.memberFor(this.caller);
    return this.#member;
  }

  get isGm(): boolean {
    const seenAsGm = isGm(this);
    if (this.member.seenAsGm !== seenAsGm) {
      this.#member = { ...this.member, seenAsGm };
      this.#unsaved.add(this.#member);
    }
    return seenAsGm;
  }

  /** What a message is drawn from. Take it once the rules have run: undo ignores what is read only for show. */
  get view(): View {
    this.draft.recorder.showing();
    return {
      draft: this.draft,
      now: this.now,
      nameOf: (memberId) => this.nameOf(memberId),
      nameOfGame: (id) => this.game(id)?.name ?? "The campaign",
      frameOf: (procedure) => this.kindOf(procedure).frame,
      clockOf: (game) => timeLeft(this, game),
    };
  }

  /** Whether anything has been written so far, through the draft or not. */
  get wrote(): boolean {
    return this.store.writes() > this.#writesBefore;
  }

  /** The campaign that is played here by now: another after a restore, and none after a deletion. */
  get playedNow(): Campaign | undefined {
    const { guildId, channelIds } = this.request;
    const { campaigns } = this.store;
    return (
      campaigns.ofGuild(guildId).find(({ id }) => id === this.campaign.id) ?? campaigns.foundIn(guildId, channelIds)
    );
  }

  /** The games that what has been saved may bear on. Characters and settings bear on them all. */
  get gamesTouched(): readonly Game[] {
    const touches = ({ id }: Game, { game, changes }: JournalEntry) =>
      game === id || !this.game(game) || changes.some(({ kind, after }) => kind === "characters" && !isPurse(after));
    return this.games.filter((game) => this.saved.some((entry) => touches(game, entry)));
  }

  /** Of all that users have written and this action has met, what could be taken for a command. */
  get usersTexts(): string[] {
    const { input, caller } = this.request;
    const named = [
      caller,
      ...input.users.values(),
      ...input.uploads.values(),
      ...this.#members.values(),
      this.campaign,
    ];
    return slashedIn([this.#read, input.values, named.map((each) => each?.name)]);
  }

  /** The users whom this action has looked up, and so whom its answer may name. */
  get usersMet(): string[] {
    const members = [...this.#members.values()].flatMap((member) => member?.userId ?? []);
    return [...new Set([...members, ...(this.request.caller ? [this.request.caller.id] : [])])];
  }

  game(id: GameId): Game | undefined {
    return this.games.find((game) => game.id === id);
  }

  kindOf({ game, kind }: Procedure): ProcedureKind {
    const declared = this.game(game)?.procedures[kind];
    if (!declared) throw new Error(`${game} declares no procedure of the kind ${kind}`);
    return declared;
  }

  /** The same caller in another of the server's campaigns. What it changes is saved only by its own `save`. */
  within(campaign: Campaign): Context {
    return new Context(this.runtime, this.request, "campaign", campaign);
  }

  /** The text of one field of a form. */
  typed(key: string): string {
    return String(this.request.input.values[key] ?? "").trim();
  }

  /** What was picked in a select, or in one field of a form. */
  picked(key = "select"): readonly string[] {
    return this.request.input.picks[key] ?? [];
  }

  /** A user's member. A newcomer, or a new name, is stored only if this action saves something. */
  memberFor(user: User): Member {
    if (user.isBot) throw new Refusal(`${user.name} is a bot. Pick a person.`);
    const campaignId = this.campaign.id;
    const known =
      [...this.#unsaved].find(({ userId }) => userId === user.id) ?? this.store.members.ofUser(campaignId, user.id);
    const base = known ?? {
      ...NEWCOMER,
      campaignId,
      id: this.runtime.newId(),
      userId: user.id,
      name: null,
    };
    const gone = base.gone && user.id !== this.request.caller?.id;
    const member = base.name === user.name && base.gone === gone ? base : { ...base, name: user.name, gone };
    if (member !== known) this.#unsaved.add(member);
    this.#members.set(member.id, member);
    return member;
  }

  memberById(id: string): Member | undefined {
    if (!this.#members.has(id)) this.#members.set(id, this.store.members.get(this.campaign.id, id));
    return this.#members.get(id);
  }

  preferencesOf(member: Member | undefined): Preferences {
    if (!member?.userId) return DEFAULT_PREFERENCES;
    return { ...member, veils: this.store.users.veils(this.campaign.guildId, member.userId) };
  }

  nameOf(memberId: string): string {
    return this.memberById(memberId)?.name ?? "a former player";
  }

  /** The users to ping for these members: all but the caller, the gone, and those who have turned pings off. */
  pingable(memberIds: readonly string[]): string[] {
    return [...new Set(memberIds)].flatMap((id) => {
      const member = this.memberById(id);
      return member?.pings && !member.gone && member.userId && member.userId !== this.request.caller?.id
        ? [member.userId]
        : [];
    });
  }

  requireGm(what = "do that"): void {
    if (!this.isGm) throw new Refusal(`Only the GM can ${what}. ${howToBecomeGm(this)}`);
  }

  /** Lets through a character's player, or a GM, who is then on record as acting for them. */
  actFor(character: Character): void {
    const { name, playerId } = character;
    this.filing.characterId = character.id;
    if (playerId === this.member.id) return;
    if (!this.isGm) {
      throw new Refusal(`Only ${playerId ? `${this.nameOf(playerId)} or ` : ""}the GM can act for ${name}.`);
    }
    if (playerId) this.draft.aside(`The GM acts for ${name}.`);
  }

  /** Files the action under another game, summary or character, or as a secret. */
  file(filing: Partial<Filing>): void {
    Object.assign(this.filing, filing);
  }

  /**
   * The one save path: writes the draft's changes with their journal entry. Every action ends with it, so a handler
   * calls it only to make what it has done so far an entry of its own.
   */
  save(state: "standing" | "sealed" = "standing"): void {
    const { draft, store, campaign } = this;
    const changes = draft.changes();
    if (changes.length === 0 && state === "standing" && !this.filing.onlyTold) return;
    const memberId = this.request.caller && this.member.id;
    for (const member of this.#unsaved) store.members.save(member);
    this.#unsaved.clear();
    store.rows.save(campaign.id, changes);

    const { game, summary, characterId = null, secret = false } = this.filing;
    const { story, rolled, recorder } = draft;
    const reads = state === "standing" ? recorder.reads : null;
    const entry = store.journal.append({
      campaignId: campaign.id,
      at: this.now,
      memberId,
      game,
      year: this.year,
      characterId,
      summary: summary ?? story.find(({ kind }) => kind !== "aside")?.text ?? "An edit",
      secret,
      state,
      story,
      rolled,
      kind: "action",
      reads,
      changes,
    });
    this.saved.push(entry);
    // An undo or a deadline must go through, and neither can be repeated without end.
    if (memberId && state === "standing") requireStorage(store, campaign.guildId);
    draft.settle();
    this.filing = { game };
  }

  /** The campaign has one calendar, which stands at the furthest year that any game has reached. */
  get year(): number {
    return Math.max(1, ...this.games.map((game) => game.year(this.draft)));
  }
}
