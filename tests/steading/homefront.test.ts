import { describe, expect, test } from "vitest";
import { MOVES } from "../../src/domain/steading/moves/index.ts";
import { stored } from "../ops/host.ts";
import { drivePolls } from "../support/polls.ts";
import { labelsOn } from "../support/shown.ts";
import { openTable } from "../support/table.ts";

async function openSteading(...built) {
  const table = await openTable();
  for (const name of built) await table.gm.command("steading improvement", { name });
  const view = (actor = table.ana) => actor.command("steading view");
  return {
    ...table,
    view,
    field: async (name) => (await view()).message.field(name),
    card: async (move, actor = table.ana) => actor.select(await view(actor), move),
    undo: async () => table.gm.press(await table.gm.command("undo"), /Undo/),
  };
}

describe("a move", () => {
  test("takes the command and no press, or one for a pick, and can be undone", async () => {
    const { ana, ben, gm, roll, field, undo } = await openSteading("Mill");
    roll(6, 5);
    const plain = await ana.command("steading trade", { value: 1 });
    expect([plain.private, labelsOn(plain)]).toEqual([false, []]);
    expect(plain.text).toContain("2d6 (6, 5) + 0 Prosperity - 1 Value = 10");

    roll(4, 4);
    const deploy = await ana.command("steading deploy");
    expect(deploy.message.pinged).toEqual([gm.id]);
    expect((await ben.press(deploy, "Diminished")).text).toContain("Only the GM");
    expect(labelsOn(await gm.press(deploy, "Diminished"))).toEqual([]);
    expect(await field("Debilities")).toContain("Diminished");
    await undo();
    expect(await field("Debilities")).toBeUndefined();
  });

  test("takes real dice, with its cost already paid", async () => {
    const { ana, gm, field } = await openSteading();
    await gm.command("campaign settings", { "real-dice": true });
    await ana.press(await ana.command("preferences"), "Roll my own dice");
    const muster = await ana.command("steading muster");
    expect(await field("Fortunes")).toBe("+0");
    const rolled = await ana.submit(await ana.press(muster, "Enter my roll"), { answer: "4+3" });
    expect(rolled.text).toContain("= 7 (entered by hand)");
    await ana.press(rolled, "Defenses +1");
    expect([await field("Fortunes"), await field("In force")]).toEqual(["+0", "**A muster**: Defenses +1"]);
  });

  test("from the sheet shows its odds, asks only what the steading has, and is made once", async () => {
    const { ana, roll, card } = await openSteading("Palisade");
    const offered = await card(/^Deploy/);
    // The best two of three dice reach 7 in 174 ways of 216, and two dice in 21 of 36.
    expect([offered.private, labelsOn(offered)]).toEqual([
      true,
      ["Behind the wall: yes", "From strength: no", "Roll · 81% for 7+"],
    ]);
    const outside = await ana.press(offered, /^Behind the wall/);
    expect([outside.type, labelsOn(outside).at(-1)]).toEqual(["update", "Roll · 58% for 7+"]);
    roll(6, 6);
    const answers = await Promise.all([ana.press(outside, /^Roll/), ana.press(outside, /^Roll/)]);
    expect(answers.map((each) => each.private)).toEqual([false, true]);
    expect(answers[0].text).toContain("2d6 (6, 6) + 0 Defenses = 12");
  });

  test("from the sheet waits for a Value, and shows a cost with its effect on the outlook", async () => {
    const { ana, card } = await openSteading();
    const trade = await card(/^Trade/);
    expect(trade.message.buttons.at(-1)).toMatchObject({ label: "Roll", disabled: true });
    expect((await ana.select(trade, "Value: 2")).text).toContain("2d6 + 0 Prosperity - 2 Value");
    const pull = await card(/^Pull Together/);
    const mill = await ana.select(pull, "Mill", pull.message.selects[0].custom_id);
    expect(mill.text).toMatch(/Surplus 1 → 0\n▸ Shortage \d+% → \d+%/);
    expect((await card(/^Meet with Disaster/)).message.buttons).toMatchObject([{ disabled: true }]);
  });

  test("is a subcommand or in /steading move, on the sheet and in /rules, by being listed", async () => {
    const { gm, discord, roll, view } = await openSteading("Inn", "Aurochs Hunting", "Heroic Reputation");
    roll(4, 4);
    await gm.press(await gm.command("steading muster"), "Defenses +1");
    const onSheet = (await view()).message.selects[0].options.map(({ value }) => value);
    const named = (await gm.autocomplete("steading move", "name")).choices.map(({ value }) => value);
    let page = await gm.command("rules", { table: "moves" });
    let rules = page.text;
    while (page.message.buttons.some(({ label, disabled }) => label === "More ▶" && !disabled)) {
      page = await gm.press(page, "More ▶");
      rules += page.text;
    }
    const commands = discord.commands.map(({ name }) => name);
    for (const { id, title, minor = false } of MOVES) {
      const found = [onSheet.includes(id), named.includes(id), rules.includes(`### ${title}`)];
      expect([...found, commands.includes(`steading ${id}`)], id).toEqual([true, true, true, !minor]);
    }
  });
});

test("spring offers the hunt and the inn's news once each, with reminders, and waits for none of them", async () => {
  const { gm, ana, ben, roll, view } = await openSteading("Inn", "Aurochs Hunting");
  await gm.command("steading reminder", { text: "The Blessed renews the rites" });
  await gm.command("steading reminder", { text: "Tap the whisky", season: "autumn" });
  roll(1, 1);
  const spring = await gm.command("season spring", { roller: ana });
  expect(spring.text.match(/Reminder: .*/g)).toEqual(["Reminder: The Blessed renews the rites"]);
  expect(labelsOn(spring)).toEqual([
    "The Aurochs Hunt · 58% for 7+",
    "News at the Inn · 72% for 7+",
    "Add to the story",
  ]);
  roll(6, 6, 3);
  const hunts = await Promise.all([ben.press(spring, /Hunt/), ana.press(spring, /Hunt/)]);
  expect(hunts.map((each) => [each.type, each.private])).toEqual([
    ["reply", false],
    ["reply", true],
  ]);
  const sheet = await view();
  expect([sheet.message.field("Surplus"), labelsOn(sheet)[0]]).toEqual(["4", "News at the Inn · 72% for 7+"]);
  await gm.command("steading reminder", { remove: "tap the whisky" });
  expect((await view()).message.field("Reminders")).toBe("The Blessed renews the rites (every season)");
});

describe("a project", () => {
  test("is ticked by the GM, worked on by a player, and kept true in the channel", async () => {
    const { settle } = drivePolls();
    const table = await openSteading();
    const { gm, ana, roll, field } = table;
    const list = await ana.command("steading project", { name: "palisade" });
    const needs = ["Tick: Timber", "Tick: An engineer", "Tick: Rope and nails"];
    expect((await ana.select(list, needs)).text).toContain("Only the GM");
    const ticked = await gm.select(list, needs);
    expect([ticked.type, await field("Projects")]).toEqual(["update", "**Palisade**: 3 of 4"]);
    expect((await gm.select(list, needs)).text).toContain("That checklist has changed");

    roll(4, 4);
    const pull = await ana.press(await ana.press(ticked, "Pull Together"), /^Roll/);
    await ana.press(pull, "A further cost");
    const done = await gm.press(await gm.command("inbox"), /^Tick its box/);
    expect([done.private, done.text]).toEqual([false, expect.stringContaining("Palisade is finished")]);
    expect([await field("Fortunes"), await field("Surplus"), await field("Projects")]).toEqual(["+2", "0", undefined]);
    await settle(table);
    expect(list.message.latest().text).toContain("Finished");
  });

  test("whose last need the sheet has met waits in the GM's inbox", async () => {
    const { gm, field } = await openSteading();
    await gm.select(await gm.command("steading project", { name: "Aurochs Hunting" }), [/clever/, /first hunt/]);
    await gm.command("steading improvement", { name: "Herd of Horses" });
    await gm.press(await gm.command("inbox"), /^Finish/);
    expect(await field("Resources")).toBe("Aurochs hunting");
  });

  test("of the GM's own is made from the sheet, and ticked off by the table", async () => {
    const { gm, ana, view, field } = await openSteading();
    const form = await gm.press(await gm.press(await view(), "Projects"), /^Make a Plan/);
    const plan = await gm.submit(form, { name: "A bridge", steps: "Timber\nPull Together, 1 Surplus" });
    expect((await ana.select(plan, /Pull Together/)).text).toContain("Only the GM");
    const ticked = await ana.select(plan, "Tick: Timber");
    expect(await field("Projects")).toBe("**A bridge**: 1 of 2");
    expect((await gm.select(ticked, /Tick: Pull/)).text).toContain("A bridge is finished");
    expect((await gm.press(plan, /^Drop/)).text).toContain("carried out or dropped");
  });

  test("that the table already had says what was not applied, and applies it once if asked", async () => {
    const { gm, ana, field } = await openSteading();
    const entered = await gm.command("steading improvement", { name: "Mill" });
    expect(entered.text).toMatch(/Not applied.*Fortunes \+1 and a new resource/);
    expect(await field("Fortunes")).toBe("+1");
    expect((await ana.press(entered, /apply/)).text).toContain("Only the GM");
    await gm.press(entered, /apply/);
    expect((await gm.press(entered, /apply/)).text).toContain("applied already");
    expect([await field("Fortunes"), await field("Resources")]).toEqual(["+2", "The mill"]);
  });
});

describe("moving in", () => {
  test("takes one press for Stonetop's own sheet, which changes no stat", async () => {
    const { gm, view, undo, field } = await openSteading();
    await gm.command("steading edit", { surplus: 4 });
    const blank = await view(gm);
    const { message, type } = await gm.press(blank, /^Start with Stonetop/);
    const counts = ["Resources", "Fortifications", "Assets"].map((name) => message.field(name).split(" · ").length);
    expect([type, message.embeds[0].title, counts]).toEqual(["update", "Stonetop", [8, 4, 4]]);
    expect([message.field("Surplus"), message.field("Treasury")]).toEqual(["4", "Empty"]);
    expect((await gm.press(blank, /^Start with Stonetop/)).text).toContain("already");
    await undo();
    expect(await field("Assets")).toBeUndefined();
  });

  test("takes a list of residents from a player in one action, and one post", async () => {
    const { ana, field, undo } = await openSteading();
    await ana.command("steading resident", { name: "Cerys" });
    const added = await ana.command("steading resident", { name: "Old Bryn, Cerys, Dafydd (smith)" });
    expect(added.text).toMatch(/Old Bryn and Dafydd are listed.*Already listed: Cerys/s);
    expect(await field("Residents")).toBe("Cerys · Old Bryn\n**Dafydd**: smith");
    await undo();
    expect(await field("Residents")).toBe("Cerys");
  });

  test("refuses the whole of a list that is too long", async () => {
    const { ana, field } = await openSteading();
    const name = Array.from({ length: 101 }, (_, place) => `Folk ${place}`).join(", ");
    expect((await ana.command("steading resident", { name })).text).toContain("at most 100 residents");
    expect(await field("Residents")).toBeUndefined();
  });

  test("has one form for every list, of which a player gets the people", async () => {
    const { gm, ana, view, field } = await openSteading();
    const [theirs, whole] = [await ana.press(await view(), "Add names"), await gm.press(await view(), "Add names")];
    expect([theirs.modal.fields.length, whole.modal.fields.length]).toEqual([2, 5]);
    await gm.submit(whole, { Neighbours: "Tegan: Marshedge", Assets: "A boat\nA sledge" });
    expect([await field("Neighbours"), await field("Assets")]).toEqual(["**Tegan**: Marshedge", "A boat · A sledge"]);
  });

  test("can move a resident to the neighbours, whom a shortage does not offer", async () => {
    const { gm, ana, roll } = await openSteading();
    await gm.command("steading resident", { name: "Bryn, Tegan" });
    await gm.command("steading resident", { name: "Tegan", move: true });
    roll(4);
    const who = await ana.press(await gm.command("season winter", { roller: ana }), "A resident dies");
    expect(who.message.selects[0].options.map(({ label }) => label)).toEqual(["Bryn"]);
  });

  test("sets the treasury, a measure at a time", async () => {
    const { gm, field } = await openSteading();
    await gm.command("steading treasury", { metal: "silver", purses: 2, coins: 5 });
    const spent = await gm.command("steading treasury", { metal: "silver", purses: 1 });
    expect(spent.text).toContain("Silver: 2 purses, 5 coins → 1 purse, 5 coins");
    expect(await field("Treasury")).toBe("**Silver**: 1 purse, 5 coins\n**Gold**: none");
  });
});

test("a threat holds a paragraph, which players read whole once it is revealed", async () => {
  const { gm, ana, view, field } = await openSteading();
  const note = "They come by night. ".repeat(50).trim();
  const form = await gm.press(await gm.press(await view(), "Threats"), "New threat");
  const hidden = await gm.submit(form, { Name: "Crinwin", Note: note });
  expect((await ana.press(await view(), "Threats")).text).not.toContain("Crinwin");
  await gm.press(hidden, /^Reveal/);
  expect(await field("Threats")).toMatch(/^\*\*Crinwin\*\*: They come.{190}…$/);
  expect((await ana.press(await view(), "Threats")).text).toContain(note);
});

test("the sheet leads to every command of the game", async () => {
  const { ana, discord, view } = await openSteading();
  const { text } = await ana.press(await view(), "All commands");
  const commands = discord.commands.map(({ name }) => name).filter((name) => /^(steading|season) /.test(name));
  expect(commands.filter((name) => !text.includes(`/${name}`))).toEqual([]);
  expect(text).toMatch(/fan copy of Stonetop, by Jeremy Strandberg.*the GM can edit any number/);
});

test("the chronicle says which move each roll was for, and the move's own message says it once", async () => {
  const { ana, roll } = await openSteading();
  roll(6, 6);
  expect((await ana.command("steading deploy")).text.match(/Deploy/g)).toHaveLength(1);
  expect((await ana.command("chronicle")).text).toMatch(/Deploy.*2d6 \(6, 6\)/s);
});

test("a winter that was moved in with a debt is over once that is paid", async () => {
  const { gm, view } = await openSteading();
  await gm.press(await gm.command("steading edit", { season: "winter", owed: 1 }), "Pay 1 Surplus");
  expect((await view()).text).toMatch(/Next, the GM types \/season spring.*shortage next winter/s);
});

test("the sheet says how the calendar moves on", async () => {
  const { gm, roll, view } = await openSteading();
  expect((await view()).text).toContain("The GM starts with /season spring, or any other season");
  await gm.command("steading edit", { season: "spring" });
  expect((await view()).text).toContain("/season spring to roll for it, or /season summer to move on");
  const spring = await gm.command("season spring");
  expect((await view()).text).not.toContain("/season");
  roll(1, 1);
  await gm.press(spring, /^Roll/);
  expect((await view()).text).toContain("Next, the GM types /season summer");
});

test("a season that waited behind another gets the whole of its own deadline", async () => {
  const { settle } = drivePolls();
  const table = await openSteading();
  const { gm, ana, roll, skip, databasePath } = table;
  const dueAt = () => stored(databasePath, "select due_at from clocks")[0];
  await gm.command("season deadline", { hours: 24 });
  roll(6, 6);
  const spring = await gm.command("season spring", { roller: ana });
  await gm.command("season summer");
  const first = dueAt();
  skip(60 * 60 * 1000);
  await ana.press(spring, /^Trade/);
  await settle(table);
  expect(dueAt() - first).toBeGreaterThanOrEqual(60 * 60 * 1000);
});

test("the pinned sheet takes Stonetop's lists in place, and follows a move", async () => {
  const { settle } = drivePolls();
  const table = await openSteading();
  const { gm } = table;
  const pinned = await gm.command("steading view", { live: true });
  await settle(table);
  expect((await gm.press(pinned, /^Start with Stonetop/)).type).toBe("update");
  await gm.command("steading triumph");
  await settle(table);
  expect(pinned.message.latest().field("Fortunes")).toBe("+2");
});
