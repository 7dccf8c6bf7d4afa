import { gunzipSync } from "node:zlib";
import { stringify } from "csv-stringify/sync";
import type { Upload } from "../../src/sandbox/discord/files.ts";
import { actor } from "../files/actors.ts";
import { beyond } from "../files/beyond-character.ts";
import { workbook } from "../files/reading.ts";
import { challengeFile } from "./challenge-file.ts";
import type { Chance } from "./chance.ts";
import { houseTableFile } from "./house-table-file.ts";
import type { Typist } from "./typing.ts";

/** Each of its sheets fits a command, so its preview offers the other. */
const WORKBOOK = await workbook({
  Party: [
    ["Name", "Level"],
    ["Zoë", 3],
  ],
  Research: [
    ["d4", "Find"],
    ["1-4", "A map"],
  ],
});

/** What the bot has handed out, by its extension: exports, house tables and challenges. */
export type Downloads = Record<"gz" | "csv" | "yaml", Upload[]>;

/** What people upload to a command: usually what it wants, and sometimes that damaged, or another thing altogether. */
export function uploaderWith(chance: Chance, typist: Typist, { gz: exports, csv, yaml }: Downloads) {
  const some = <T>(most: number, make: (index: number) => T) =>
    Array.from({ length: chance.between(1, most) }, (_, index) => make(index));
  const sheet = (rows: unknown[][]) => stringify(rows, { delimiter: chance.oneOf([",", ";", "\t"]) });

  function party(): Upload {
    const header = ["Name", "Player", "Level", "Gold", "Persuasion", "Survival"];
    const rows = some(chance.odds(0.4) ? 40 : 2, (index) => [
      index === 0 && chance.odds(0.5) ? "Edda" : typist.text(),
      chance.oneOf(["", "Ana", "Ben", "Nobody"]),
      typist.number(1, 20),
      typist.number(0, 1_000_000_000),
      typist.number(-50, 50),
      typist.number(-50, 50),
    ]);
    return { name: "party.csv", data: sheet([header, ...rows]) };
  }

  const foundry = (): Upload => ({ name: "actor.json", data: actor({ name: typist.text() }) });

  const dndBeyond = (): Upload => ({ name: "character.json", data: beyond({ name: typist.text() }) });

  const sheets = (): Upload => ({ name: "campaign.xlsx", data: WORKBOOK });

  const oldParty = (): Upload => ({ name: "party.csv", data: Buffer.from("Name,Level\nMaël,2", "latin1") });

  function list(): Upload {
    const lines = Array.from({ length: 11 }, () => `- ${typist.text(2000)}`);
    return { name: "table.txt", data: ["2d6", ...lines].join("\n") };
  }

  function table(): Upload {
    const rows = some(20, (index) => [`${2 * index + 1}-${2 * index + 2}`, typist.text(500)]);
    return { name: "table.csv", data: sheet([["Roll", "Result"], ...rows]) };
  }

  function earlierExport(): Upload {
    if (exports.length === 0) return party();
    const file = chance.oneOf(exports);
    return chance.odds(0.8) ? file : { name: "campaign.json", data: gunzipSync(file.data) };
  }

  function damaged({ name, data }: Upload): Upload {
    const bytes = Buffer.from(data);
    return { name, data: bytes.subarray(0, chance.between(0, bytes.length)) };
  }

  const noise = (): Upload => ({ name: "noise.png", data: Uint8Array.from(some(300, () => chance.between(0, 255))) });

  const house = () => houseTableFile(chance, typist);
  const challenge = () => challengeFile(chance, typist);

  const wanted = {
    "character import": [party, party, party, foundry, dndBeyond, sheets, oldParty],
    "campaign table": [table, table, list, sheets],
    "village start": [challenge, challenge, () => chance.oneOf(yaml) ?? challenge()],
    "house table": [house, house, () => chance.oneOf(csv) ?? house()],
    "campaign restore": [earlierExport],
  };

  return (command: string): Upload => {
    const makers = (chance.odds(0.9) && wanted[command]) || [party, foundry, table, earlierExport, noise];
    const file = chance.oneOf<() => Upload>(makers)();
    return chance.odds(0.1) ? damaged(file) : file;
  };
}
