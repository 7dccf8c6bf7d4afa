import { writeFileSync } from "node:fs";
import { REFERENCE_PAGES } from "./reference.ts";

for (const [path, text] of Object.entries(REFERENCE_PAGES)) writeFileSync(path, text);
