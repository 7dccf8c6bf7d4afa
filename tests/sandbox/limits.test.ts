import { describe, expect, test } from "vitest";
import { button, form, label, openTable, options, row, select, textInput, times } from "./tiny-bot.ts";

const x = (length) => "x".repeat(length);
const embed = (fields) => ({ embeds: [fields] });
const inRow = (...components) => ({ components: [row(...components)] });
const choices = (count) => times(count, (name) => ({ name, value: name }));
const many = (count) => options(...times(count, String));
const link = (url) => ({ type: 2, style: 5, label: "Go", url });
const display = (content) => ({ type: 10, content });
const v2 = (components, extra = {}) => ({ flags: 32768, components, ...extra });
const field = (input) => form(label("Field", input));

const [REPLY, DEFER, CHOICES, MODAL] = [4, 5, 8, 9];

/** Sends a first response, and checks that a refusal, and only a refusal, is on the record. */
async function respond(type, data, table?) {
  const { discord, ana, intercept, callback } = table ?? (await openTable());
  const act = () => (type === CHOICES ? ana.autocomplete("hero add", "name") : ana.command("go"));
  const result = await callback(await intercept(act), type, data);
  expect(discord.violations.map(({ code }) => code)).toEqual(result.status === 204 ? [] : [result.code]);
  return result;
}

function testLimits(type, limits) {
  test.each(limits)("%s stops at %i", async (_, limit, make) => {
    const table = await openTable();
    expect(await respond(type, make(limit), table)).toEqual({ status: 204 });
    expect(await respond(type, make(limit + 1), table)).toMatchObject({ status: 400, code: 50035 });
  });
}

function testRefusals(type, refusals) {
  test.each(refusals)("refuses %s", async (_, data, reason) => {
    expect(await respond(type, data)).toEqual({ status: 400, code: 50035, message: expect.stringContaining(reason) });
  });
}

describe("a message", () => {
  testLimits(REPLY, [
    ["content", 2000, (n) => ({ content: ` ${x(n)} ` })],
    ["the number of embeds", 10, (n) => ({ embeds: times(n, (title) => ({ title })) })],
    ["a title", 256, (n) => embed({ title: x(n) })],
    ["a description", 4096, (n) => embed({ description: x(n) })],
    ["the number of fields", 25, (n) => embed({ fields: choices(n) })],
    ["a field's name", 256, (n) => embed({ fields: [{ name: x(n), value: "v" }] })],
    ["a field's value", 1024, (n) => embed({ fields: [{ name: "n", value: x(n) }] })],
    ["a footer", 2048, (n) => embed({ footer: { text: x(n) } })],
    ["an author", 256, (n) => embed({ author: { name: x(n) } })],
    [
      "the text of all embeds",
      6000,
      (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] }),
    ],
    ["the number of rows", 5, (n) => ({ components: times(n, (id) => row(button(id))) })],
    ["a row of buttons", 5, (n) => inRow(...times(n, button))],
    ["a custom id", 100, (n) => inRow(button(x(n), { label: "Go" }))],
    ["a button's label", 80, (n) => inRow(button("go", { label: x(n) }))],
    ["a button's link", 512, (n) => inRow(link("https://example.com/".padEnd(n, "x")))],
    ["the number of options", 25, (n) => inRow(select({ options: many(n) }))],
    ["an option's label", 100, (n) => inRow(select({ options: [{ label: x(n), value: "v" }] }))],
    ["an option's value", 100, (n) => inRow(select({ options: [{ label: "l", value: x(n) }] }))],
    [
      "an option's description",
      100,
      (n) => inRow(select({ options: [{ label: "l", value: "v", description: x(n) }] })),
    ],
    ["a placeholder", 150, (n) => inRow(select({ placeholder: x(n) }))],
    ["max_values of a user select", 25, (n) => inRow({ type: 5, custom_id: "who", max_values: n })],
    ["max_values among two options", 2, (n) => inRow(select({ max_values: n }))],
    ["a nonce", 25, (n) => ({ content: "Hi", nonce: x(n) })],
    ["the number of V2 components", 40, (n) => v2([{ type: 17, components: times(n - 1, display) }])],
    ["the text of V2 components", 4000, (n) => v2([display(x(2000)), display(x(n - 2000))])],
  ]);

  testRefusals(REPLY, [
    ["an empty embed", embed({ color: 1 }), "cannot be empty"],
    ["a blank field", embed({ fields: [{ name: "Gold", value: " " }] }), "fields.0.value"],
    ["an empty row", inRow(), "components.0.components"],
    ["a custom id used twice", { components: [row(button("a")), row(button("a"))] }, "used twice"],
    ["a select beside a button", inRow(select(), button("a")), "row to itself"],
    ["a button with nothing on it", inRow(button("a", { label: "" })), "label or an emoji"],
    ["a button without a custom id", inRow(button(undefined, { label: "Go" })), "only a custom_id"],
    ["a link with a custom id", inRow({ ...link("https://example.com"), custom_id: "a" }), "only a url"],
    ["a symbol that is no emoji", inRow(button("a", { emoji: { name: "→" } })), "not an emoji"],
    ["a select without options", inRow(select({ options: [] })), "options"],
    ["an option value used twice", inRow(select({ options: options("Oak", "OAK") })), "unique"],
    ["min_values over max_values", inRow(select({ min_values: 2 })), "min_values exceeds"],
    ["too many defaults", inRow(select({ options: many(2).map((it) => ({ ...it, default: true })) })), "defaults"],
    ["V2 components without their flag", { components: [display("Hi")] }, "only rows"],
    ["V2 components with content", v2([display("Hi")], { content: "Hi" }), "cannot be mixed"],
    ["a flag that only Discord sets", { content: "Hi", flags: 128 }, "flags"],
    [
      "users both parsed and listed",
      { content: "Hi", allowed_mentions: { parse: ["users"], users: ["600000000000000002"] } },
      "both parsed and listed",
    ],
  ]);

  testRefusals(DEFER, [["a defer with a flag other than ephemeral", { flags: 32768 }, "only be ephemeral"]]);

  test("cannot be empty", async () => {
    expect(await respond(REPLY, { content: " " })).toMatchObject({ status: 400, code: 50006 });
  });

  test("cannot be emptied by an edit", async () => {
    const { ana, show, intercept, callback } = await openTable();
    const shown = await show(inRow(button("Go")));
    const pressed = await intercept(() => ana.press(shown, "Go"));
    expect(await callback(pressed, 7, { components: [] })).toMatchObject({ code: 50006 });
  });

  test("takes ten files, each within the size limit", async () => {
    const { discord, show } = await openTable();
    discord.attachmentSizeLimit = 4;
    const files = (count, size) => ({ files: times(count, (name) => ({ name, attachment: Buffer.alloc(size) })) });
    expect((await show(files(10, 4))).message.files).toHaveLength(10);
    await expect(show(files(11, 4))).rejects.toThrow("more than 10 files");
    await expect(show(files(1, 5))).rejects.toThrow("too large");
    expect(discord.violations).toMatchObject([{ code: 50035 }, { status: 413, code: 40005 }]);
  });
});

describe("a modal", () => {
  testLimits(MODAL, [
    ["the title", 45, (n) => ({ ...field(textInput("a")), title: x(n) })],
    ["the custom id", 100, (n) => ({ ...field(textInput("a")), custom_id: x(n) })],
    ["the number of fields", 5, (n) => form(...times(n, (id) => label(id, textInput(id))))],
    ["a label", 45, (n) => form(label(x(n), textInput("a")))],
    ["a description", 100, (n) => form({ ...label("Field", textInput("a")), description: x(n) })],
    ["a prefilled value", 4000, (n) => field(textInput("a", { value: x(n) }))],
    ["a placeholder", 100, (n) => field(textInput("a", { placeholder: x(n) }))],
    ["an upload's files", 10, (n) => field({ type: 19, custom_id: "a", max_values: n })],
    ["a radio group", 10, (n) => field({ type: 21, custom_id: "a", options: many(n) })],
    ["a checkbox group", 10, (n) => field({ type: 22, custom_id: "a", options: many(n) })],
  ]);

  testRefusals(MODAL, [
    ["no fields", form(), "components"],
    ["an input outside a Label", form(row(textInput("a"))), "components.0.type"],
    ["an input with a label of its own", field(textInput("a", { label: "A" })), "no label of its own"],
    ["a custom id used twice", form(label("A", textInput("a")), label("B", textInput("a"))), "used twice"],
    ["a disabled select", field(select({ disabled: true })), "disabled"],
    ["a required select that takes nothing", field(select({ min_values: 0 })), "required: false"],
    ["a lone radio button", field({ type: 21, custom_id: "a", options: many(1) }), "options"],
    ["a prefilled value past max_length", field(textInput("a", { max_length: 2, value: "abc" })), "prefilled"],
  ]);
});

describe("autocomplete", () => {
  testLimits(CHOICES, [
    ["the number of choices", 25, (n) => ({ choices: choices(n) })],
    ["a name", 100, (n) => ({ choices: [{ name: x(n), value: "v" }] })],
    ["a value", 100, (n) => ({ choices: [{ name: "n", value: x(n) }] })],
  ]);

  testRefusals(CHOICES, [
    ["a nameless choice", { choices: [{ name: "", value: "v" }] }, "choices.0.name"],
    ["a number for a text option", { choices: [{ name: "One", value: 1 }] }, "option's type"],
  ]);
});

describe("registering commands", () => {
  const command = (extra = {}) => ({ name: "go", description: "Go", ...extra });
  const option = (name, extra = {}) => ({ type: 3, name, description: "d", ...extra });
  const taking = (...list) => [command({ options: list })];
  const put = ({ discord, request }, body) => request("PUT", `/applications/${discord.applicationId}/commands`, body);
  const wordy = (name) => option(name, { choices: times(25, () => ({ name: x(100), value: x(59) })) });

  test.each([
    ["a name", 32, (n) => [command({ name: x(n) })]],
    ["a description", 100, (n) => [command({ description: x(n) })]],
    ["the number of commands", 100, (n) => times(n, (name) => command({ name }))],
    ["the number of options", 25, (n) => taking(...times(n, option))],
    ["the number of choices", 25, (n) => taking(option("a", { choices: choices(n) }))],
    ["max_length", 6000, (n) => taking(option("a", { max_length: n }))],
    // 4 for the command, 3977 for each wordy option, 1 for the last option's name.
    ["a command's text", 8000, (n) => taking(wordy("a"), wordy("b"), option("c", { description: x(n - 7959) }))],
  ])("%s stops at %i", async (_, limit, make) => {
    const table = await openTable();
    expect(await put(table, make(limit))).toMatchObject({ status: 200 });
    expect(await put(table, make(limit + 1))).toMatchObject({ status: 400, code: 50035 });
  });

  test.each([
    ["a capital letter", [command({ name: "Go" })], "lower case"],
    ["a space", [command({ name: "go on" })], "letters, digits"],
    ["no description", [command({ description: "" })], "description"],
    ["a command named twice", [command(), command()], "unique"],
    ["an option named twice", taking(option("a"), option("a")), "unique"],
    ["a required option after an optional one", taking(option("a"), option("b", { required: true })), "come first"],
    ["choices with autocomplete", taking(option("a", { choices: choices(1), autocomplete: true })), "combined"],
    ["autocomplete for a user", taking(option("a", { type: 6, autocomplete: true })), "strings and numbers"],
    ["text choices for a number", taking(option("a", { type: 4, choices: choices(1) })), "wrong type"],
    ["a subcommand beside an option", taking(option("a", { type: 1 }), option("b")), "mixed"],
    ["a group in a group", taking(option("a", { type: 2, options: [option("b", { type: 2 })] })), "type"],
  ])("refuses %s", async (_, body, reason) => {
    const refusal = { status: 400, code: 50035, message: expect.stringContaining(reason) };
    expect(await put(await openTable(), body)).toEqual(refusal);
  });

  test("allows 200 new commands a day, and does not count those already there", async () => {
    const table = await openTable();
    const batch = (prefix) => times(100, (index) => command({ name: prefix + index }));
    expect(await put(table, batch("a"))).toMatchObject({ status: 200 });
    expect(await put(table, batch("a"))).toMatchObject({ status: 200 });
    expect(await put(table, batch("b"))).toMatchObject({ status: 400, code: 30034 });
  });
});
