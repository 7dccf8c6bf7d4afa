import type { WantedSkill } from "../domain/campaign/skills.ts";
import { characterReader } from "../files/characters/reader.ts";
import { readSource, type Source } from "../files/upload.ts";
import { task } from "./task.ts";

export default task(({ source, wanted }: { source: Source; wanted: readonly WantedSkill[] }) =>
  readSource(source, characterReader(wanted)),
);
