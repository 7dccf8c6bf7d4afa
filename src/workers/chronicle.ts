import { chronicleIn } from "../db/chronicle.ts";
import { type Database, readAtOnce } from "../db/connection.ts";
import { Rows } from "../db/rows.ts";
import type { Scope } from "../domain/campaign/chronicle.ts";
import { chronicleMarkdown } from "../files/chronicle.ts";
import { task } from "./task.ts";

const PAGE = 1000;

function* everyPassage(db: Database, campaignId: string, scope: Scope) {
  const read = chronicleIn(db);
  for (let last: number | undefined = 0; last !== undefined; ) {
    const page = read({ ...scope, campaignId, secrets: false, direction: "forwards", from: last + 1, count: PAGE });
    yield* page;
    last = page.at(-1)?.number;
  }
}

export default task(
  (job: {
    databasePath: string;
    campaignId: string;
    title: string;
    scope: Scope;
    games: [id: string, name: string][];
  }) => {
    const { campaignId, scope } = job;
    const markdown = readAtOnce(job.databasePath, (db) => {
      const characters = new Rows(db).of(campaignId).all("characters");
      const names = new Map([...job.games, ...characters.map(({ id, name }) => [id, name] as const)]);
      return chronicleMarkdown(job.title, everyPassage(db, campaignId, scope), names);
    });
    return new TextEncoder().encode(markdown);
  },
);
