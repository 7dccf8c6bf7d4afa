import { describe, expect, test } from "vitest";
import { goldOf } from "../support/shown.ts";
import { openTable, seat } from "../support/table.ts";

const add = (actor, name, gold = 10) => actor.command("character add", { name, level: 3, gold });
const setsRules = async (actor) => !(await actor.command("campaign settings", { planner: true })).private;

describe("several campaigns", () => {
  test("one person has the right character in each channel, and in its threads", async () => {
    const { guild, gm, ana } = await openTable();
    const north = guild.addChannel("north");
    await gm.command("campaign new", { name: "The North", channel: north });
    await add(ana, "Edda", 10);
    await add(ana.in(north), "Sigrun", 20);
    expect(await goldOf(ana)).toBe("10 gp");
    expect(await goldOf(ana.in(north))).toBe("20 gp");
    expect(await goldOf(ana.in(guild.addThread(north)))).toBe("20 gp");
    expect(await goldOf(ana.in(guild.addChannel("elsewhere")))).toBe("10 gp");
  });

  test("a category's campaign reaches its channels and forum posts, unless one has its own", async () => {
    const { guild, gm, ana } = await openTable();
    const category = guild.addCategory("North");
    const [hall, side] = [guild.addChannel("hall", { category }), guild.addChannel("side", { category })];
    const forum = guild.addChannel("letters", { category, forum: true });
    await gm.command("campaign new", { name: "The North", channel: category });
    await gm.command("campaign new", { name: "A side story", channel: side });
    await add(ana.in(hall), "Sigrun", 20);
    expect(await goldOf(ana.in(guild.addThread(forum)))).toBe("20 gp");
    expect((await ana.in(side).command("character sheet")).text).toContain("You have no character here");
  });

  test("nothing crosses between servers", async () => {
    const { discord, ana } = await openTable();
    await add(ana, "Edda");
    const [edda] = (await ana.autocomplete("character sheet", "character")).choices;
    const elsewhere = seat(discord.addGuild("Marshedge"));
    expect((await elsewhere.gm.command("character sheet", { character: edda.value })).text).toContain("No character");
    expect((await elsewhere.gm.command("undo")).text).toBe("There is nothing to undo.");
    expect((await elsewhere.gm.command("chronicle")).text).not.toContain("Edda");
  });

  test("only the GM of the campaign that has a channel can take it for another", async () => {
    const { guild, gm, ana } = await openTable();
    const category = guild.addCategory("North");
    const hall = guild.addChannel("hall", { category });
    await gm.command("campaign new", { name: "The North", channel: category });
    await gm.in(hall).command("campaign gm", { user: ana });
    expect((await gm.command("campaign new", { name: "Coup", channel: hall })).text).toContain("Only the GM");
    expect((await ana.command("campaign new", { name: "Twice", channel: category })).text).toContain("already played");
    await ana.command("campaign new", { name: "The Hall", channel: hall });
    expect(await setsRules(ana.in(hall))).toBe(true);
  });
});

describe("who is GM", () => {
  test("at first, Manage Server or a role with a GM's name; a refusal says how to become one", async () => {
    const { guild, ana } = await openTable();
    for (const settings of [{ manageServer: true }, { roles: ["DM"] }, { roles: ["dungeon master"] }]) {
      expect(await setsRules(guild.addMember("Someone", settings))).toBe(true);
    }
    const refused = await ana.command("campaign settings", { victims: "gm" });
    expect(refused.private).toBe(true);
    expect(refused.text).toMatch(/Only the GM can change the house rules.*role named GM/);
  });

  test("once some are named, only they are, and Manage Server can only name others", async () => {
    const { guild, gm, ana, ben } = await openTable();
    const owner = guild.addMember("Owner", { manageServer: true });
    const keepers = guild.addRole("Keepers");
    ben.roles.add(keepers);
    await owner.command("campaign gm", { user: ana, role: keepers });
    expect(await Promise.all([ana, ben, gm, owner].map(setsRules))).toEqual([true, true, false, false]);
    expect((await gm.command("campaign gm", { user: gm })).text).toContain("Only the GM");
    await owner.command("campaign gm", { user: ana, remove: true });
    expect(await setsRules(ana)).toBe(false);
  });
});

describe("settings and preferences", () => {
  test("a house rule is kept, and anyone can read it", async () => {
    const { gm, ana } = await openTable();
    await gm.command("campaign settings", { victims: "player" });
    expect((await ana.command("campaign settings")).message.field("victims: player")).toMatch(/^The player picks/);
  });

  test("a player's veils are theirs alone, and are no action", async () => {
    const { gm, ana, ben } = await openTable();
    await ana.select(await ana.command("preferences"), ["pregnancy", "affairs"]);
    const veilsOf = async (actor) => (await actor.command("preferences")).message.field("Veiled for your characters");
    expect(await veilsOf(ana)).toBe("Pregnancy and childbirth\nAffairs and infatuations");
    expect(await veilsOf(ben)).toBe("Nothing");
    expect((await gm.command("undo")).text).toBe("There is nothing to undo.");
  });

  test("only a GM can veil for the table, even with the menu in hand", async () => {
    const { gm, ana } = await openTable();
    expect((await ana.command("preferences")).message.selects).toHaveLength(1);
    const menu = await gm.command("preferences");
    await gm.select(menu, "marriage", 1);
    expect((await ana.command("preferences")).text).toContain("Being pushed into marriage");
    gm.roles.clear();
    expect((await gm.select(menu, [], 1)).text).toContain("Only the GM");
  });

  test("real dice are offered once the GM allows them", async () => {
    const { gm, ana } = await openTable();
    await expect(ana.press(await ana.command("preferences"), "Roll my own dice")).rejects.toThrow("disabled");
    await gm.command("campaign settings", { "real-dice": true });
    const chosen = await ana.press(await ana.command("preferences"), "Roll my own dice");
    expect(chosen.message.field("Dice")).toMatch(/^You roll your own/);
  });
});
