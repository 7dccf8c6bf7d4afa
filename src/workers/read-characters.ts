import type { WantedSkill } from "../domain/campaign/skills.ts";
import { readCharacters } from "../files/characters.ts";
import { download, type Link } from "../files/download.ts";
import { task } from "./task.ts";

export default task(async ({ file, wanted }: { file: Link; wanted: readonly WantedSkill[] }) =>
  readCharacters(await download(file), wanted),
);
