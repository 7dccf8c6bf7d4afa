import { chronicleIn } from "../db/chronicle.ts";
import { readAtOnce } from "../db/connection.ts";
import { membersIn } from "../db/members.ts";
import { Rows } from "../db/rows.ts";
import { abridged, type Chapter, type Scope } from "../domain/campaign/chronicle.ts";
import { Refusal } from "../domain/refusal.ts";
import { chronicleMarkdown } from "../files/chronicle.ts";
import { task } from "./task.ts";

interface Job {
  readonly databasePath: string;
  readonly campaignId: string;
  readonly title: string;
  readonly scope: Scope;
  readonly chapters: readonly Chapter[];
  readonly mostBytes: number;
}

export default task(({ databasePath, campaignId, title, scope, chapters, mostBytes }: Job) =>
  readAtOnce(databasePath, (db) => {
    const named = [...chapters, ...new Rows(db).of(campaignId).all("characters"), ...membersIn(db).all(campaignId)];
    const names = new Map(named.map(({ id, name }) => [id, name]));
    const passages = chronicleIn(db)({ ...scope, campaignId, secrets: false, direction: "forwards", from: 0 });
    const parts: Buffer[] = [];
    let size = 0;
    for (const text of chronicleMarkdown(title, abridged(passages, chapters), names)) {
      size += Buffer.byteLength(text);
      if (size > mostBytes) {
        throw new Refusal("That is more than Discord lets me send. Pick a year in /chronicle, and download that.");
      }
      parts.push(Buffer.from(text));
    }
    return new Uint8Array(Buffer.concat(parts));
  }),
);
