import { download, type Link } from "../../files/download.ts";
import { textOf } from "../../files/text.ts";
import { readDefinition } from "../../files/village/definition.ts";
import { task } from "../task.ts";

export default task(async (link: Link) => {
  const source = await textOf(await download(link), "the challenge as a YAML file of plain text");
  return { source, definition: readDefinition(source) };
});
