import { and, count, desc, eq, lt, ne } from "drizzle-orm";
import { Refusal } from "../domain/refusal.ts";
import type { Kind } from "../domain/rows/index.ts";
import type { Database } from "./connection.ts";
import { membersIn } from "./members.ts";
import { restoresIn } from "./restores.ts";
import { Rows } from "./rows.ts";
import { journal } from "./schema/journal.ts";

const PAGE = 200;

/** A whole campaign, without its members' preferences or anything that undo needs. Read it within one transaction. */
export function snapshotOf(db: Database, campaignId: string) {
  const campaign = restoresIn(db).campaign(campaignId);
  if (!campaign) throw new Refusal("That campaign has just been deleted.");
  const source = new Rows(db).of(campaignId);
  const happened = and(eq(journal.campaignId, campaignId), ne(journal.state, "undone"));

  function* newestFirst() {
    const { number, at, memberId, game, year, characterId, summary, secret, story, rolled } = journal;
    const columns = { number, entry: { at, memberId, game, year, characterId, summary, secret, story, rolled } };
    for (let before: number | undefined = Number.MAX_SAFE_INTEGER; before !== undefined;) {
      const older = and(happened, lt(number, before));
      const page = db.select(columns).from(journal).where(older).orderBy(desc(number)).limit(PAGE).all();
      for (const { entry } of page) yield entry;
      before = page.at(-1)?.number as number | undefined;
    }
  }

  return {
    name: campaign.name,
    members: membersIn(db)
      .all(campaignId)
      .map(({ id, userId, name }) => ({ id, userId, name })),
    rowsOf: (kind: Kind) => source.all(kind),
    entries: db.select({ entries: count() }).from(journal).where(happened).get()?.entries ?? 0,
    newestFirst: newestFirst(),
  };
}
