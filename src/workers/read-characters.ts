import { readCharacters } from "../files/characters.ts";
import { download, type Link } from "../files/download.ts";
import { task } from "./task.ts";

export default task(async (link: Link) => readCharacters(await download(link)));
