import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { stored } from "../ops/host.ts";
import { openTable } from "../support/table.ts";

async function allPages(actor, first) {
  const pages = [first];
  while (pages.at(-1).message.buttons.some(({ label, disabled }) => label === "More ▶" && !disabled)) {
    pages.push(await actor.press(pages.at(-1), "More ▶"));
  }
  return pages;
}

describe("the sheet", () => {
  test("shows each stat in a field of its own, with no set-up", async () => {
    const { ana } = await openTable();
    const { message } = await ana.command("steading view");
    const names = ["Fortunes", "Surplus", "Population", "Prosperity", "Defenses", "Size"];
    expect(names.map((name) => message.field(name))).toEqual(["+1", "1", "+0", "+0", "+0", "Village"]);
    expect(message.field("Winter outlook")).toMatch(/^\d+% chance of a shortage this winter/);
  });

  test.each([
    ["edit", { surplus: 9 }],
    ["improvement", { name: "Mill" }],
    ["debility", { name: "lacking" }],
    ["threat", {}],
    ["resident", { name: "Bess", remove: true }],
    ["neighbour", { name: "Bess", rename: "Tess" }],
    ["fortification", { name: "A ditch" }],
    ["asset", { name: "A cart" }],
    ["treasury", { metal: "gold", coins: 1 }],
    ["reminder", { text: "Feast" }],
    ["project", { name: "Mill", finish: true }],
    ["project", { name: "A bridge", steps: "Timber" }],
    ["disaster", {}],
    ["triumph", {}],
    ["move", { name: "Return Triumphant" }],
    ["resource", { name: "Horses" }],
  ])("refuses /steading %s to a player", async (name, options) => {
    const { ana } = await openTable();
    const refused = await ana.command(`steading ${name}`, options);
    expect([refused.private, refused.text]).toEqual([true, expect.stringContaining("Only the GM")]);
  });

  test("takes a debility by its name alone, and offers to clear one that is marked", async () => {
    const { gm, ana } = await openTable();
    await gm.command("steading debility", { name: "lacking" });
    expect((await ana.command("steading view")).message.field("Prosperity")).toBe("+0, counts as -1");
    const again = await gm.command("steading debility", { name: "lacking" });
    await gm.press(again, "Clear lacking");
    expect((await gm.press(again, "Clear lacking")).text).toContain("nothing to clear");
    expect((await ana.command("steading view")).message.field("Debilities")).toBeUndefined();
  });

  test("takes an improvement by its name alone, once, and Township holds the size", async () => {
    const { gm } = await openTable();
    expect((await gm.autocomplete("steading improvement", "name")).choices).toHaveLength(17);
    expect((await gm.command("steading improvement", { name: "township" })).text).toContain("Size village → town");
    expect((await gm.command("steading edit", { size: "hamlet" })).text).toContain(
      "Township makes the steading a town",
    );
    const again = await gm.command("steading improvement", { name: "Township" });
    expect((await gm.press(again, "Remove it")).text).toContain("Size town → village");
  });

  test("takes the GM's own improvements, and explains options that do not fit", async () => {
    const { gm } = await openTable();
    const improve = async (options) => (await gm.command("steading improvement", options)).text;
    expect(await improve({ name: "Orchard", surplus: 1, season: "autumn" })).toContain("+1 Surplus every autumn");
    expect(await improve({ name: "orchard", surplus: -2 })).toContain("Costs 2 Surplus every autumn");
    expect(await improve({ name: "Mill", surplus: 3 })).toContain("Mill has its own rule");
    expect(await improve({ name: "Mill", fields: true })).toContain("Only Additional Housing");
    expect(await improve({ name: "Weir", season: "spring" })).toContain("needs the surplus option");
    expect(await improve({ name: "Weir", remove: true })).toContain("There is: Orchard");
  });

  test("finds a resident without their accents, and records, takes back and removes them", async () => {
    const { gm } = await openTable();
    const resident = async (options) => (await gm.command("steading resident", options)).text;
    await resident({ name: "Frédéric", note: "Smith" });
    expect((await gm.autocomplete("steading resident", "name", "freder")).choices).toEqual([
      { name: "Frédéric", value: "Frédéric" },
    ]);
    expect(await resident({ name: "frederic" })).toContain("already");
    expect(await resident({ name: "nobody", lost: true })).toContain("There is: Frédéric");
    expect(await resident({ name: "frederic", lost: true })).toContain("Frédéric dies");
    expect(await resident({ name: "frederic", lost: false, rename: "Fred", note: "none" })).toContain("Fred is back");
    expect((await gm.command("steading view")).message.field("Residents")).toBe("Fred");
    expect(await resident({ name: "Fred", remove: true })).toContain("taken off the sheet");
  });

  test("shows awkward names as typed, and pings nobody", async () => {
    const { gm } = await openTable();
    for (const name of ["@everyone", "_Ash_", "**Bo", "[a](https://example.com)", "`tick"]) {
      expect((await gm.command("steading resource", { name })).message.pinged).toEqual([]);
    }
    expect((await gm.command("steading view")).message.field("Resources").split(" · ")).toEqual([
      "\\@everyone",
      "\\_Ash\\_",
      "\\*\\*Bo",
      "\\[a\\](https\\://example.com)",
      "\\`tick",
    ]);
  });

  test("at every limit can all be read, and the last resident can be befriended and lost", async () => {
    const { gm, ana, roll } = await openTable();
    const long = (kind, index) => `${kind} ${index} `.padEnd(80, "_");
    const note = `${"*".repeat(199)}x`;
    const limits = [
      ["resident", 100, { note }],
      ["resource", 50, { note }],
      ["threat", 50, { note }],
      ["improvement", 25, {}],
    ];
    for (const [kind, limit, options] of limits) {
      const add = (index) => gm.command(`steading ${kind}`, { name: long(kind, index), ...options });
      for (let index = 1; index <= limit; index++) await add(index);
      expect((await add(0)).text).toContain(`at most ${limit}`);
    }
    for (let index = 1; index <= 50; index++) {
      await gm.command("steading threat", { name: long("threat", index), action: "reveal" });
    }
    const pages = await allPages(ana, await ana.command("steading view"));
    const text = pages.map((page) => page.text.replaceAll("\\", "")).join("\n");
    for (const [kind, limit] of limits) {
      for (let index = 1; index <= limit; index++) expect(text).toContain(long(kind, index));
    }
    expect(text).not.toContain("…");

    roll(4);
    let list = await ana.press(await gm.command("season winter", { roller: ana }), "A resident dies");
    list = (await allPages(ana, list)).at(-1);
    roll(6, 6);
    const winter = await ana.select(list, long("resident", 100));
    const form = await ana.press(winter, "Name a resident");
    expect((await ana.submit(form, { "list-4": long("resident", 99) })).text).toContain("with resident 99");
  }, 30_000);
});

describe("threats", () => {
  test("are added and worsened from the GM's notes, which close when they are answered", async () => {
    const { gm, ana, roll } = await openTable();
    roll(1, 1, 1);
    await gm.command("season summer", { roller: ana });
    const inbox = await gm.command("inbox");
    expect((await ana.command("inbox")).text).toContain("Nothing waits on you");
    await gm.submit(await gm.press(inbox, /New threat/), { Name: "Crinwin" });
    expect((await gm.press(inbox, /New threat/)).text).toContain("dealt with already");

    roll(1, 1);
    await gm.command("season autumn", { roller: ana });
    const abound = await gm.command("inbox");
    const deal = async (verb) => (await gm.submit(await gm.press(abound, verb), { Threat: "Crinwin" })).text;
    expect(await deal(/Worsen/)).toContain("severity 1 → 2");
    expect(await deal(/Resolve/)).toContain("a threat no more");
    expect((await gm.press(abound, /Done/)).text).not.toContain("Threats abound");
    expect((await gm.command("steading threat")).text).toContain("None yet");
  });

  test("stay out of everything that a player can see until they are revealed", async () => {
    const { gm, ana, roll, databasePath } = await openTable();
    const threat = (options) => gm.command("steading threat", options);
    await threat({ name: "Secret cult", note: "Secret rites" });
    await threat({ name: "secret cult", action: "worsen" });
    await gm.press(await gm.command("undo"), /Undo/);
    roll(1, 1);
    await gm.command("season spring", { roller: ana });
    const inbox = await gm.command("inbox");
    await gm.submit(await gm.press(inbox, /New threat/), { Name: "Secret spy" });
    await gm.submit(await gm.press(inbox, /Worsen/), { Threat: "Secret cult" });
    await threat({ name: "Secret spy", action: "resolve" });
    await (await threat({ name: "Secret cult", rename: "Chanting", note: "At night", action: "reveal" })).next();
    await threat({ name: "Secret wyrm" });

    await gm.command("steading view");
    await gm.command("chronicle");
    for (const command of ["steading view", "steading threat", "inbox", "chronicle", "undo"])
      await ana.command(command);
    const suggested = [await ana.autocomplete("steading threat", "name"), await ana.autocomplete("undo", "action")];
    const seen = JSON.stringify([
      ana.messages.map(({ content, embeds, components }) => [content, embeds, components]),
      suggested.map(({ choices }) => choices),
    ]);
    expect(seen).not.toMatch(/secret (cult|rites|spy|wyrm)/i);
    expect((await ana.command("steading view")).message.field("Threats")).toBe("**Chanting**: severity 2 · At night");
    expect((await threat({})).text).toContain("**Secret wyrm**: 🔒 hidden");

    const db = new Sqlite(databasePath, { readonly: true });
    const open = ["journal where not secret", "procedures"].map((from) => db.prepare(`select * from ${from}`).all());
    db.close();
    expect(JSON.stringify(open)).not.toMatch(/secret (cult|rites|spy|wyrm)/i);
  });

  test("are revealed to the table by a button, once", async () => {
    const { gm } = await openTable();
    const hidden = await gm.command("steading threat", { name: "Crinwin" });
    const revealed = await gm.press(hidden, "Reveal it to the table");
    expect([hidden.private, revealed.private]).toEqual([true, false]);
    expect((await gm.press(hidden, "Reveal it to the table")).text).toContain("already know");
  });
});

test("a player's Pull Together and weather use Tor's blessing while it lasts", async () => {
  const { gm, ana, roll } = await openTable();
  await gm.command("steading edit", { blessing: true });
  roll(4, 5, 2, 6);
  expect((await ana.command("steading pull-together")).text).toContain("+ 1 Tor's blessing = 10");
  expect((await ana.press(await ana.command("steading weather"), "Take the 6")).text).toContain("The weather is a 6");
  await gm.command("season summer");
  roll(4, 5);
  expect((await ana.command("steading pull-together")).text).toContain("+ 0 Population = 9");
});

test.each([
  ["threat", { action: "reveal" }],
  ["threat", { action: "hide" }],
  ["threat", { action: "worsen", note: "Howls" }],
  ["threat", { rename: "Wolves" }],
  ["resident", { lost: false }],
  ["resident", { rename: "Wren", lost: false }],
  ["resident", { move: true }],
  ["resource", { lost: true }],
  ["improvement", { remove: true }],
  ["project", {}],
  ["project", { finish: true }],
])("a mistyped name in /steading %s with %j makes nothing, and is refused in private", async (kind, options) => {
  const { gm, databasePath } = await openTable();
  await gm.command("steading threat", { name: "Xyzzy wolves" });
  const answer = await gm.command(`steading ${kind}`, { name: "xyzzy wolfs", ...options });
  expect([answer.private, answer.text]).toEqual([true, expect.stringContaining('is called "xyzzy wolfs"')]);
  expect(stored(databasePath, "select number from journal")).toHaveLength(1);
});
