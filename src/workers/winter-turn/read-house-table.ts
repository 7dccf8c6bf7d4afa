import type { D20Table } from "../../domain/rows/winter-turn.ts";
import { readSource, type Source } from "../../files/upload.ts";
import { houseTableReader } from "../../files/winter-turn/house-table.ts";
import { task } from "../task.ts";

export default task(({ source, table }: { source: Source; table: D20Table }) =>
  readSource(source, houseTableReader(table)),
);
