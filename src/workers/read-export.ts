import { readArchive } from "../files/archive/read.ts";
import { sliced } from "../files/archive/slices.ts";
import { download, type Link } from "../files/download.ts";
import { task } from "./task.ts";

export default task(async (link: Link) => {
  const archive = await readArchive(await download(link));
  const { name, exportedAt, leftOut, journal } = archive;
  return { label: { name, exportedAt, leftOut, entries: journal.length }, slices: sliced(archive) };
});
