import { startBot } from "../../src/bot/start.ts";
import { readConfig } from "../../src/config.ts";
import { createLog } from "../../src/log.ts";
import { runDemo } from "../../src/sandbox/demo.ts";
import { loadedDice } from "../support/dice.ts";
import { DemoPage } from "./demo-page.ts";

/** The demo in Chromium, with dice that show the faces given to `roll`. Any other die is an error. */
export async function openLoadedDemo(window: Parameters<typeof DemoPage.open>[1]) {
  const { dice, roll, unrolled } = loadedDice();
  const served = await runDemo(({ token, apiUrl, databasePath, now }) => {
    const config = readConfig({
      DISCORD_TOKEN: token,
      DISCORD_API_URL: apiUrl,
      DATABASE_PATH: databasePath,
      LOG_LEVEL: "warn",
    });
    return startBot(config, createLog(config), { dice, now });
  });
  const demo = await DemoPage.open(served.url, window);
  const close = async () => {
    await demo.close();
    await served.stop();
  };
  return { demo, roll, unrolled, close };
}
