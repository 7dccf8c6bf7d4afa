import { expect, test } from "vitest";
import { longName, openParty, refusal, sheetOf } from "./party.ts";

/** Edda, with Mara in her life in each of these ways. */
async function withMara(...kinds: string[]) {
  const table = await openParty();
  for (const kind of kinds) await table.ana.command("bond add", { name: "Mara", kind });
  return {
    ...table,
    edit: (options, by = table.ana) => by.command("bond edit", { person: "Mara", ...options }),
    shown: async (field) => (await sheetOf(table.ana)).field(field),
  };
}

test("a second threat breaks a bond, and not even the GM mends it", async () => {
  const { edit, shown, gm } = await withMara("confidant");
  await edit({ status: "threatened" });
  expect(await shown("Benefits")).toBeUndefined();
  await edit({ status: "threatened" });
  expect(await shown("People")).toBe("**Mara**: confidant (broken)");
  expect(await edit({ status: "sound" }, gm)).toMatchObject(refusal("never mended"));
  expect(await edit({ "add-bond": "confidant" })).toMatchObject(refusal("never mended"));
});

test("mending a threatened bond is the GM's", async () => {
  const { edit, shown, gm } = await withMara("marriage");
  await edit({ status: "threatened", cause: "A quarrel" });
  expect(await edit({ status: "sound" })).toMatchObject(refusal("Only the GM can mend"));
  await edit({ status: "sound" }, gm);
  expect(await shown("People")).toBe("**Mara**: spouse");
});

test("breaking a marriage to a true love brings both grief and divorce", async () => {
  const { edit, shown, ana } = await withMara("true-love", "marriage");
  await edit({ status: "broken", only: "marriage" });
  expect(await shown("Penalties")).toContain("Grief");
  expect(await shown("Waiting on the GM")).toContain("Mara takes an asset");
  expect(await ana.command("bond add", { name: "Tom", kind: "true-love" })).toMatchObject(refusal("next winter"));
  expect(await shown("People")).not.toContain("Tom");
});

test("death brings grief, ends the dependency, and brings no divorce", async () => {
  const { edit, shown } = await withMara("true-love", "marriage");
  await edit({ dependent: true });
  await edit({ status: "dead" });
  expect(await shown("People")).toBe("**Mara**: true love and spouse, dead");
  expect(await shown("Penalties")).toContain("Grief");
  expect(await shown("Waiting on the GM")).toBeUndefined();
  expect(await edit({ dependent: true })).toMatchObject(refusal("is dead"));
});

test("only the GM raises the dead, who start afresh", async () => {
  const { edit, shown, gm } = await withMara("parental");
  await edit({ status: "dead" });
  expect(await edit({ status: "alive" })).toMatchObject(refusal("Only the GM"));
  await edit({ status: "alive" }, gm);
  expect(await shown("People")).toBe("**Mara**: no bond");
});

test.each(["broken", "put-out"])("a living child's bond is only threatened by being %s", async (status) => {
  const { edit, shown } = await withMara("parental");
  await edit({ dependent: true });
  await edit({ status });
  expect(await shown("People")).toContain("child (threatened)");
});

test("one bond can be threatened and another spared", async () => {
  const { edit, shown } = await withMara("confidant", "parental");
  await edit({ status: "threatened", only: "parental" });
  expect(await shown("People")).toBe("**Mara**: confidant and child (threatened)");
  expect(await edit({ status: "broken", only: "marriage" })).toMatchObject(refusal("no such bond"));
});

test("there is one true love at a time, even a threatened one", async () => {
  const { edit, ana } = await withMara("true-love");
  await edit({ status: "threatened" });
  expect(await ana.command("bond add", { name: "Tom", kind: "true-love" })).toMatchObject(refusal("only one"));
});

test("a confidant who marries is a spouse instead, and keeps the threat", async () => {
  const { edit, shown } = await withMara("confidant");
  await edit({ status: "threatened" });
  await edit({ "add-bond": "marriage" });
  expect(await shown("People")).toBe("**Mara**: spouse (threatened)");
});

test("adding the same person twice makes no twin", async () => {
  const { ana, shown } = await withMara("confidant");
  expect(await ana.command("bond add", { name: "mara", kind: "confidant" })).toMatchObject(refusal("already on"));
  expect(await shown("People")).toBe("**Mara**: confidant");
});

test("a slip of the pen is struck out with no grief", async () => {
  const { edit, shown } = await withMara("true-love");
  await edit({ "drop-bond": "true-love", "add-bond": "confidant" });
  expect(await shown("People")).toBe("**Mara**: confidant");
  await edit({ remove: true });
  expect([await shown("People"), await shown("Penalties")]).toEqual([undefined, undefined]);
});

test("a player cannot strike out a bond to be rid of its trouble, and the GM can", async () => {
  const { edit, shown, gm } = await withMara("marriage");
  await edit({ status: "broken" });
  expect(await edit({ remove: true })).toMatchObject(refusal("Only the GM"));
  expect(await edit({ "drop-bond": "marriage" })).toMatchObject(refusal("Only the GM"));
  await edit({ remove: true }, gm);
  expect([await shown("People"), await shown("Waiting on the GM")]).toEqual([undefined, undefined]);
});

test("a prospect and a ward are set and cleared by hand", async () => {
  const { edit, shown, ana } = await withMara("none");
  await edit({ prospect: true, ward: true });
  expect((await ana.command("asset add", { name: "Inn", tier: "modest" })).text).toContain("so is Mara");
  await edit({ "add-bond": "confidant" });
  expect(await shown("Benefits")).not.toContain("prospect");
  expect(await shown("Benefits")).toContain("Mara insists");
  await edit({ ward: false });
  expect(await shown("Benefits")).not.toContain("insists");
});

test("another player's people are out of reach", async () => {
  const { edit, ben } = await withMara("confidant");
  expect(await edit({ status: "dead" }, ben)).toMatchObject(refusal('No person is called "Mara"'));
  expect(await edit({ status: "dead", character: "Edda" }, ben)).toMatchObject(refusal("Only Ana or the GM"));
});

test("two characters' namesakes are told apart for the GM", async () => {
  const { edit, ben, gm, shown } = await withMara("confidant");
  await ben.command("bond add", { name: "Mara", kind: "marriage" });
  expect(await edit({ dependent: true }, gm)).toMatchObject(refusal("More than one"));
  const { choices } = await gm.autocomplete("bond edit", "person", "", { character: "Bran" });
  expect(choices?.map(({ name }) => name)).toEqual(["Mara (Bran: spouse)"]);
  await edit({ dependent: true, character: "Bran" }, gm);
  expect(await shown("People")).toBe("**Mara**: confidant");
});

test("the last of 26 confidants is found by value, by name and by label", async () => {
  const { ana } = await openParty();
  for (let index = 1; index <= 26; index++) await ana.command("bond add", { name: longName(index), kind: "confidant" });
  const [{ name, value }] = (await ana.autocomplete("bond edit", "person", "person 26")).choices;
  for (const [index, person] of [name, value, longName(26)].entries()) {
    expect((await ana.command("bond edit", { person, ward: index !== 1 })).private).toBe(false);
  }
  expect(await ana.command("bond edit", { person: "zzz" })).toMatchObject(refusal(/There is: Person 1 .*18 more/));
});

test("undoing a death takes back the grief with it", async () => {
  const { edit, shown, ana } = await withMara("true-love");
  await edit({ status: "dead" });
  await ana.press(await ana.command("undo"), /Undo/);
  expect([await shown("People"), await shown("Penalties")]).toEqual(["**Mara**: true love", undefined]);
});
