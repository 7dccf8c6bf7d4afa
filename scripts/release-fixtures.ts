// Saves half-played campaigns as this release stores them. Run it once for each release: every later one must open them.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { startBot } from "../src/bot/start.ts";
import { readConfig } from "../src/config.ts";
import { openDatabase, readAtOnce } from "../src/db/connection.ts";
import { serversIn } from "../src/db/servers.ts";
import { sceneNames } from "../src/domain/engine/procedure.ts";
import { createLog } from "../src/log.ts";
import { StandIn } from "../src/sandbox/discord/stand-in.ts";
import { oldTable } from "../tests/releases/old-table.ts";
import { loadedDice } from "../tests/support/dice.ts";
import { halfPlay } from "./fixtures/half-played.ts";
import { leaveQuestionsOpen } from "./fixtures/open-questions.ts";

const TABLES_TRIED = 400;

const folder = join("tests/fixtures", process.argv[2] ?? JSON.parse(readFileSync("package.json", "utf8")).version);
// This fails if the folder exists, since a release's fixtures never change.
mkdirSync(folder);

const scratch = mkdtempSync(join(tmpdir(), "overwinter-"));
const discord = await StandIn.start({ answerWithin: 30_000 });
const { dice, roll } = loadedDice(1);
const config = readConfig({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  DATABASE_PATH: join(scratch, "overwinter.db"),
  ACTIONS_PER_MINUTE: "1000000",
  LOG_LEVEL: "error",
});
const first = oldTable(discord);
const bot = await startBot(config, createLog(config), { dice, now: Date.now });
const { exported, buttons } = await halfPlay(first, roll);

const procedureOf = (id: string) =>
  readAtOnce(config.databasePath, ({ $client }) => {
    const { queue, tape } = $client.prepare("select queue, tape from procedures where id = ?").get(id);
    return { queue: JSON.parse(queue), tape: JSON.parse(tape) };
  });

const seen = new Set<string>();
const tables = [];
const spare: string[] = [];
for (let place = 1; place <= TABLES_TRIED; place++) {
  const table = oldTable(discord, place);
  const questions = await leaveQuestionsOpen(table, dice, seen, procedureOf);
  if (questions.length === 0) spare.push(table.guild.id);
  else {
    const [file] = (await table.gm.command("campaign export")).message.files;
    tables.push({ place, questions, exported: gunzipSync(file.bytes).toString() });
  }
}
await bot.stop();
await discord.close();

const db = openDatabase(config.databasePath);
spare.forEach(serversIn(db).erase);
db.$client.exec("VACUUM").close();

writeFileSync(join(folder, "export.json.gz"), exported);
writeFileSync(join(folder, "overwinter.db.gz"), gzipSync(readFileSync(config.databasePath)));
writeFileSync(join(folder, "messages.json.gz"), gzipSync(JSON.stringify({ buttons, tables })));
writeFileSync(join(folder, "scenes.txt"), `${sceneNames().join("\n")}\n`);
rmSync(scratch, { recursive: true });
console.log(`${folder} holds ${seen.size} open questions at ${tables.length} tables.`);
process.exit();
