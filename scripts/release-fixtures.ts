// Saves a half-played campaign as this release stores it. Run it once for each release: every later one must open it.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { startBot } from "../src/bot/start.ts";
import { readConfig } from "../src/config.ts";
import { sceneNames } from "../src/domain/engine/procedure.ts";
import { createLog } from "../src/log.ts";
import { StandIn } from "../src/sandbox/discord/stand-in.ts";
import { oldTable } from "../tests/releases/old-table.ts";
import { loadedDice } from "../tests/support/dice.ts";

const folder = join("tests/fixtures", JSON.parse(readFileSync("package.json", "utf8")).version);
// This fails if the folder exists, since a release's fixtures never change.
mkdirSync(folder);

const scratch = mkdtempSync(join(tmpdir(), "overwinter-"));
const discord = await StandIn.start();
const { gm, ana, ben } = oldTable(discord);
const { dice, roll } = loadedDice();
const config = readConfig({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  DATABASE_PATH: join(scratch, "overwinter.db"),
  LOG_LEVEL: "error",
});
const bot = await startBot(config, createLog(config), { dice, now: Date.now });

await ana.command("character add", { name: "Edda", level: 3, gold: 200 });
await ana.command("bond add", { name: "Mara", kind: "marriage" });
await ana.command("village skills", { farmer: 4 });
await ana.select(await ana.command("preferences"), "affairs");
await ben.command("character add", { name: "Brannoc", level: 4, gold: 30 });
await ben.command("asset add", { name: "The Kettle", tier: "modest" });

// While Away the Hours 1 is a complication, 2 is illness, and the bill is 3 × 25 gp.
roll(1, 2, 3);
await ana.press(await ana.command("winterturn"), /^While Away/);

// 4 + 3 + 1 Fortunes is a gain and a threat.
await gm.command("steading threat", { name: "Wolves in the hills" });
roll(4, 3);
await gm.command("season autumn", { roller: ben });

// Week 1 opens with a storm.
roll(1);
await ana.press(await gm.command("village start", { bonus: 0 }), "Food");

const { message } = await gm.command("campaign export");
await bot.stop();
await discord.close();

writeFileSync(join(folder, "export.json.gz"), message.files[0].bytes);
writeFileSync(join(folder, "overwinter.db.gz"), gzipSync(readFileSync(config.databasePath)));
writeFileSync(join(folder, "scenes.txt"), `${sceneNames().join("\n")}\n`);
rmSync(scratch, { recursive: true });
process.exit();
