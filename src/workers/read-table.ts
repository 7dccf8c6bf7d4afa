import { tableReader, type WantedTable } from "../files/tables/reader.ts";
import { readSource, type Source } from "../files/upload.ts";
import { task } from "./task.ts";

export default task(({ source, wanted }: { source: Source; wanted: WantedTable }) =>
  readSource(source, tableReader(wanted)),
);
