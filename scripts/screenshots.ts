// Plays the demo with fixed dice, and saves the pictures that the README and the guides show.
// The machine needs a colour emoji font, such as Debian's fonts-noto-color-emoji.

import { fileURLToPath } from "node:url";
import { type DemoPage, PHONE } from "../tests/browser/demo-page.ts";
import { openLoadedDemo } from "../tests/browser/loaded-demo.ts";

type Table = Awaited<ReturnType<typeof openLoadedDemo>>;

const pathOf = (name: string) => fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));

const saveMessage = (demo: DemoPage, name: string) => demo.screenshot(pathOf(name), demo.message());

async function beginTurn({ demo, roll }: Table) {
  await demo.playAs("Ana");
  await demo.command("/winterturn");
  roll(6, 5, 4);
  await demo.press("Roll income for 1 asset");
}

async function reachTheFever({ demo, roll }: Table) {
  await demo.press(/^Attend to Personal Matters/);
  await demo.press("Pay 12 gp");
  roll(4, 9, 2, 1, 5);
  await demo.press("Roll without a bonus");
}

async function forTheReadme(table: Table) {
  await beginTurn(table);
  await reachTheFever(table);
  await table.demo.screenshot(pathOf("demo"));
}

async function forTheGuides(table: Table) {
  const { demo, roll } = table;
  await beginTurn(table);
  await saveMessage(demo, "winter-turn");
  await reachTheFever(table);
  await demo.press("Pay 125 gp");

  await demo.playAs("Gwen");
  await demo.command("/winter travel legs: 2");
  await demo.submit({ Travellers: ["Brannoc", "Sister Maren"] });
  await demo.select(["Sister Maren"]);
  await saveMessage(demo, "journey");

  roll(4, 3);
  await demo.command("/season autumn roller: Cleo");
  await saveMessage(demo, "season");
  await demo.playAs("Cleo");
  await demo.press(/^Unexpected bounty/);
  await demo.playAs("Gwen");
  await demo.command("/inbox");
  await saveMessage(demo, "inbox");

  await demo.command("/village start");
  await demo.message("Chance of winning").waitFor();
  await saveMessage(demo, "village-odds");
  roll(3);
  await demo.press(/^Bonus/);
  for (const [player, job] of Object.entries({ Ana: "Food", Ben: "Warmth", Cleo: "Health" })) {
    await demo.playAs(player);
    await demo.press(job);
  }
  await saveMessage(demo, "village-week");
}

async function forTheHomefront({ demo, roll }: Table) {
  await demo.tryOut("Build the Mill");
  await saveMessage(demo, "project");
  await demo.press("Pull Together");
  roll(5, 3);
  await demo.press(/^Roll/);
  await saveMessage(demo, "homefront");
}

for (const [play, window] of [
  [forTheReadme, { width: 900, height: 710, scale: 1.5 }],
  [forTheGuides, { width: PHONE, scale: 1.5 }],
  [forTheHomefront, { width: PHONE, scale: 1.5 }],
] as const) {
  const table = await openLoadedDemo(window);
  await play(table).finally(table.close);
}
