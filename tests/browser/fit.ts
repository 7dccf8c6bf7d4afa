import type { Locator } from "playwright-core";
import { expect } from "vitest";
import { type DemoPage, PHONE } from "./demo-page.ts";

/** What is left of a small phone's screen under Discord's own bars. */
const SCREEN_HEIGHT = 640;

interface Decision {
  /** The words with which the asking starts. What is above them may scroll away. */
  readonly question: RegExp;
  /** Words from what each option means, where a button's label does not say it all. */
  readonly options?: readonly RegExp[];
  /** By default, the newest. */
  readonly message?: Locator;
}

/** Runs in the page: all that is drawn from the question down to the last control. */
function survey(message: Element, question: RegExp) {
  const blocks = [...message.querySelectorAll<HTMLElement>(".embed-title, .field, .markdown, .picture, .attachment")];
  const outermost = blocks.filter((block) => !block.parentElement.closest(".field"));
  const place = outermost.findLastIndex((block) => question.test(block.textContent));
  const lastRow = [...message.querySelectorAll(".row")].at(-1);
  if (place < 0 || !lastRow) return undefined;

  let offset = outermost[place].textContent.search(question);
  const texts = document.createTreeWalker(outermost[place], NodeFilter.SHOW_TEXT);
  while (texts.nextNode() && offset >= texts.currentNode.nodeValue.length) offset -= texts.currentNode.nodeValue.length;
  const start = new Range();
  start.setStart(texts.currentNode, offset);
  start.setEnd(texts.currentNode, offset + 1);
  return {
    height: Math.ceil(lastRow.getBoundingClientRect().bottom - start.getBoundingClientRect().top),
    blocks: outermost.slice(place).map((block) => block.textContent.trim() || "a picture"),
  };
}

/**
 * The question, what the options mean and the buttons fit one phone screen together. Every field or picture under the
 * question must explain an option. Gives the height that they take.
 */
export async function expectFitsPhone(demo: DemoPage, { question, options = [], message = demo.message() }: Decision) {
  expect(demo.page.viewportSize().width, "the window's width").toBe(PHONE);
  await demo.page.evaluate(() => document.fonts.ready);
  const found = await message.evaluate(survey, question);
  expect(found, `${question} and a control, in:\n${await message.innerText()}`).toBeDefined();
  const { height, blocks } = found;
  for (const option of options) expect(blocks.join("\n"), "what stands under the question").toMatch(option);
  const between = blocks.slice(1).filter((block) => !options.some((option) => option.test(block)));
  expect(between, "between the question and its buttons").toEqual([]);
  expect(height, `the height from ${question} to the last button`).toBeLessThanOrEqual(SCREEN_HEIGHT);
  return height;
}
