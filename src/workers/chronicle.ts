import { chronicleIn } from "../db/chronicle.ts";
import { readDatabase } from "../db/connection.ts";
import { Rows } from "../db/rows.ts";
import type { Scope } from "../domain/campaign/chronicle.ts";
import { chronicleMarkdown } from "../files/chronicle.ts";
import { task } from "./task.ts";

export default task((job: { databasePath: string; campaignId: string; title: string; scope: Scope }) => {
  const { campaignId, scope } = job;
  const db = readDatabase(job.databasePath);
  try {
    const characters = new Rows(db).of(campaignId).all("characters");
    const passages = chronicleIn(db)({
      ...scope,
      campaignId,
      secrets: false,
      direction: "forwards",
      from: 0,
      count: -1,
    });
    const names = new Map(characters.map(({ id, name }) => [id, name]));
    return new TextEncoder().encode(chronicleMarkdown(job.title, passages, names));
  } finally {
    db.$client.close();
  }
});
