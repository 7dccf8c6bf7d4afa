import { download, type Link } from "../files/download.ts";
import { readRollTable } from "../files/roll-table.ts";
import { textOf } from "../files/text.ts";
import { task } from "./task.ts";

export default task(async (link: Link) => readRollTable(await textOf(await download(link), "the table saved as CSV")));
