import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";

export const DESKTOP = 1100;
export const PHONE = 390;

type Name = string | RegExp;
type File = { name: string; data: string | Buffer };

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

const upload = ({ name, data }: File) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(data) });

/** Drives the demo's page in Chromium. Every step returns once its result is on the screen. */
export class DemoPage {
  readonly page: Page;
  /** Script errors, content-policy breaches and requests to anywhere but the demo. It should stay empty. */
  readonly problems: string[] = [];
  readonly #browser: Browser;

  static async open(url: string, { width = DESKTOP, height = 844, scale = 1 } = {}): Promise<DemoPage> {
    const browser = await chromium.launch({ executablePath: findChromium() });
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale, timezoneId: "UTC" });
    const demo = new DemoPage(browser, page, new URL(url).origin);
    await page.goto(url);
    await demo.#settled();
    return demo;
  }

  private constructor(browser: Browser, page: Page, origin: string) {
    this.#browser = browser;
    this.page = page;
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => this.problems.push(error.message));
    page.on("console", (entry) => entry.type() === "error" && this.problems.push(entry.text()));
    page.on("request", (request) => request.url().startsWith(`${origin}/`) || this.problems.push(request.url()));
  }

  /** The newest message, or the newest that holds some text. */
  message(text?: Name): Locator {
    return this.page.locator(".message", { hasText: text }).last();
  }

  playAs(name: string): Promise<void> {
    return this.#click(this.page.getByLabel("Play as").getByRole("button", { name }));
  }

  goTo(channel: string): Promise<void> {
    return this.#click(this.page.getByLabel("Channels").getByRole("button", { name: channel }));
  }

  /** Moves the clock on. What falls due is posted a moment later. */
  skip(span: "1 hour" | "1 day"): Promise<void> {
    return this.#click(this.page.getByRole("button", { name: `Skip ${span}` }));
  }

  /** Clicks one of the suggested things to try, such as `/winterturn`. */
  async tryOut(name: string): Promise<void> {
    const things = this.page.getByLabel("Things to try");
    const thing = things.getByRole("button", { name });
    if (!(await thing.isVisible())) await things.getByRole("button", { name: "More" }).click();
    await this.#click(thing);
  }

  /** Types a line without sending it, and gives the completions on offer. */
  async type(line: string): Promise<string[]> {
    await this.page.locator("#line").fill(line);
    await this.#settled();
    return this.page.locator(".completions button > span").allTextContents();
  }

  /** Sends a line. To upload, end it with the option's name: `command("/character import file:", file)`. */
  async command(line: string, file?: File): Promise<void> {
    await this.type(line);
    if (file) await this.page.getByLabel("Upload a file").setInputFiles(upload(file));
    await this.#settled();
    await this.#click(this.page.getByRole("button", { name: "Send", exact: true }));
  }

  async key(key: string): Promise<void> {
    await this.page.keyboard.press(key);
    await this.#settled();
  }

  /** Presses the newest button with this label. A string must be the whole label. */
  press(label: Name, within: Locator = this.page.getByRole("log")): Promise<void> {
    return this.#click(within.getByRole("button", { name: label, exact: true }).last());
  }

  /** Chooses from a select: by default the newest, or else the newest with this placeholder. */
  select(labels: Name | Name[], placeholder?: Name): Promise<void> {
    return this.#choose(this.page.getByRole("log").getByRole("combobox", { name: placeholder }).last(), labels);
  }

  /** Fills in the open form by its labels, and sends it. */
  async submit(values: Record<string, string | number | boolean | string[] | File> = {}): Promise<void> {
    const form = this.page.getByRole("dialog");
    for (const [name, value] of Object.entries(values)) {
      const field = form.getByRole("group", { name, exact: true });
      if (typeof value === "boolean") await field.getByRole("checkbox").setChecked(value);
      else if (typeof value === "object" && "data" in value) await field.locator("input").setInputFiles(upload(value));
      else if (await field.getByRole("textbox").count()) await field.getByRole("textbox").fill(String(value));
      else if (await field.getByRole("combobox").count()) {
        await this.#choose(field.getByRole("combobox"), [value].flat().map(String));
      } else for (const label of [value].flat()) await field.getByText(String(label), { exact: true }).click();
      await this.#settled();
    }
    await this.press("Submit", form);
  }

  /** Saves a picture of the window, or of one part of it, such as `message()`, however tall that is. */
  async screenshot(path: string, part?: Locator): Promise<void> {
    await this.page.mouse.move(0, 0);
    await this.page.waitForFunction(
      () => document.fonts.status === "loaded" && [...document.images].every((image) => image.complete),
    );
    const [window, box] = [this.page.viewportSize(), await part?.boundingBox()];
    if (window && box) await this.page.setViewportSize({ ...window, height: window.height + Math.ceil(box.height) });
    await (part ?? this.page).screenshot({ path });
    if (window) await this.page.setViewportSize(window);
  }

  close(): Promise<void> {
    return this.#browser.close();
  }

  async #choose(select: Locator, labels: Name | Name[]): Promise<void> {
    await select.click();
    const menu = this.page.locator(".menu");
    for (const name of [labels].flat()) await this.#click(menu.getByRole("option", { name }).first());
    if (await menu.count()) await this.press("Select", menu);
  }

  async #click(target: Locator): Promise<void> {
    await target.click();
    await this.#settled();
  }

  async #settled(): Promise<void> {
    await this.page.locator("main[aria-busy=false]").waitFor({ state: "attached" });
  }
}
