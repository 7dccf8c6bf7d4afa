import { readAtOnce } from "../db/connection.ts";
import { snapshotOf } from "../db/snapshot.ts";
import { type Room, writeArchive } from "../files/archive/write.ts";
import { task } from "./task.ts";

export default task((job: { databasePath: string; campaignId: string; exportedAt: number; room: Room }) =>
  readAtOnce(job.databasePath, (db) =>
    writeArchive({ exportedAt: job.exportedAt, ...snapshotOf(db, job.campaignId) }, job.room),
  ),
);
