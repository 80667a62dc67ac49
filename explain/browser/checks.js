// What the tests share: pages that must stay free of errors, and ways to read them.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { browser, open } from "./harness.js";

export const SAMPLE = "cases/sample/sample.in";

const visited = [];

/** `open`, for one test. The page's clock stands still until the test runs it. */
export async function visit(file, options) {
  const opened = await open(file, options);
  visited.push(opened);
  await opened.page.clock.install({ time: 0 });
  await opened.page.clock.pauseAt(24 * 3_600_000);
  return opened;
}

afterEach(async () => {
  for (const { page, problems } of visited.splice(0)) {
    await page.close();
    assert.deepEqual(problems, []);
  }
});
after(() => browser.close());

/** The box that a mark takes on the screen, in squares. */
export function boxOf(page, id) {
  return page.locator(id).evaluate((mark) => {
    const { left, top, right, bottom } = mark.getBoundingClientRect();
    const toMaze = document.getElementById("floor").getScreenCTM().inverse();
    const [from, to] = [[left, top], [right, bottom]].map(([x, y]) => new DOMPoint(x, y).matrixTransform(toMaze));
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  });
}

/** The [row, column] on which the middle of a mark is drawn. */
export async function squareOf(page, id) {
  const { left, top, right, bottom } = await boxOf(page, id);
  return [Math.floor((top + bottom) / 2), Math.floor((left + right) / 2)];
}

/** Whether the middle of the square is in the view `id`, and the pixels that a square has there. */
export function sightOf(page, id, [row, column]) {
  return page.locator(`${id}-window`).evaluate((window, [row, column]) => {
    const { x, y, width, height } = window.viewBox.baseVal;
    const isInside = (at, start, length) => at + 0.5 > start && at + 0.5 < start + length;
    const isShown = window.parentNode.getBoundingClientRect().width > 0;
    return { sees: isShown && isInside(column, x, width) && isInside(row, y, height), pixels: window.width.baseVal.value / width };
  }, [row, column]);
}

export const clock = (page) => page.textContent("#clock");
export const turnOn = async (page) => Number(await page.inputValue("#turn"));
