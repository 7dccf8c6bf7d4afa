import { abridged, type Chapter, type Scope } from "../domain/campaign/chronicle.ts";
import type { GameId } from "../domain/rows/campaign.ts";
import {
  type Bookmark,
  chronicleFileMessage,
  chronicleMessage,
  downloadChronicle,
  FIRST_PAGE,
  LAST_PAGE,
  turnChronicle,
} from "../views/chronicle.ts";
import { builtTask, POOLS } from "../workers/pool.ts";
import { namedCharacter } from "./framework/character-option.ts";
import { action, type Command, on } from "./framework/command.ts";
import type { Context } from "./framework/context.ts";
import { choice, integer } from "./framework/options.ts";
import { defer, type Reply, showPrivately } from "./framework/reply.ts";
import { FILED_UNDER, filedUnder } from "./games.ts";

const writeChronicle = POOLS.downloads.job<typeof import("../workers/chronicle.ts").default>(builtTask("chronicle"));

const CHAPTERS = FILED_UNDER.map(({ id, name, stockLines }): Chapter => ({ id, name, stockLines }));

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
  });
  return showPrivately(ctx, chronicleMessage(ctx.view, scope, bookmark, abridged(passages, CHAPTERS)));
}

function download({ campaign, store, request }: Context, scope: Scope): Reply {
  const job = { databasePath: store.db.$client.name, campaignId: campaign.id, title: campaign.name, scope };
  return defer("private", async () => {
    const data = await writeChronicle(request, { ...job, chapters: CHAPTERS, mostBytes: request.attachmentLimit });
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
