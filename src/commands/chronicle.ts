import type { Scope } from "../domain/campaign/chronicle.ts";
import { Refusal } from "../domain/refusal.ts";
import type { GameId } from "../domain/rows/campaign.ts";
import {
  type Bookmark,
  chronicleFileMessage,
  chronicleMessage,
  downloadChronicle,
  FIRST_PAGE,
  LAST_PAGE,
  PASSAGES_PER_PAGE,
  turnChronicle,
} from "../views/chronicle.ts";
import { offThread } from "../workers/pool.ts";
import { namedCharacter } from "./framework/character-option.ts";
import { action, type Command, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { choice, integer } from "./framework/options.ts";
import { defer, type Reply, showPrivately } from "./framework/reply.ts";
import { FILED_UNDER, filedUnder } from "./games.ts";

const scopeOf = (year: number, game: GameId, characterId: string): Scope => ({
  year: year || undefined,
  game: game || undefined,
  characterId: characterId || undefined,
});

function read(ctx: Context, scope: Scope, bookmark: Bookmark): Reply {
  const passages = ctx.store.chronicle({
    ...scope,
    campaignId: ctx.campaign.id,
    secrets: ctx.isGm,
    direction: bookmark.direction,
    from: bookmark.entry,
    count: PASSAGES_PER_PAGE + 1,
  });
  return showPrivately(ctx, chronicleMessage(ctx.view, scope, bookmark, passages));
}

function download({ campaign, store, request }: Context, scope: Scope): Reply {
  const games = FILED_UNDER.map(({ id, name }): [string, string] => [id, name]);
  const job = { games, databasePath: store.db.$client.name, campaignId: campaign.id, title: campaign.name, scope };
  return defer("private", async () => {
    const data = await offThread("chronicle", job);
    if (data.length > request.attachmentLimit) {
      throw new Refusal("That is more than Discord lets me send. Pick a year in /chronicle, and download that.");
    }
    return { message: chronicleFileMessage(scope.year ? `chronicle-year-${scope.year}.md` : "chronicle.md", data) };
  });
}

export const chronicle: Command = {
  name: "chronicle",
  action: action({
    description: "Read the campaign's story so far, or download it",
    options: {
      year: integer("Only this year, from its start", { min: 1, max: 9999 }),
      game: choice(
        "Only this game",
        FILED_UNDER.map(({ id }) => id),
        (id) => filedUnder(id).name,
      ),
      character: namedCharacter("Only this character"),
    },
    run: (ctx, { year, game, character }) =>
      read(ctx, { year, game, characterId: character?.id }, year ? FIRST_PAGE : LAST_PAGE),
  }),
  handlers: [
    on(turnChronicle, (ctx, direction, entry, line, ...scope) =>
      read(ctx, scopeOf(...scope), { direction, entry, line }),
    ),
    on(downloadChronicle, (ctx, ...scope) => download(ctx, scopeOf(...scope))),
  ],
};
