// What can be seen, at every size of maze and screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, sightOf, squareOf, turnOn, visit } from "./checks.js";
import { generated, saved } from "./harness.js";

const SCREENS = [[320, 568], [390, 664], [667, 340], [768, 1000], [1366, 657]];
const long = (size) => generated(`--seed 3 --count 2 --family long --size ${size}`);
const MOVERS = ["#thief", "#constable", "#hound"];

/** Runs `check` on a page of each extreme shape of maze, on each screen. */
async function everywhere(check) {
  const files = [saved("tiny.in", ["XXXX", "ETKX", "XXXX"]), ...["50x50", "3x50", "50x3"].map(long)];
  for (const file of files) {
    const { page, mazes } = await visit(file, { address: "#maze=2" });
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      // The browser's own event may come a frame later.
      await page.evaluate(() => window.dispatchEvent(new Event("resize")));
      await check(page, mazes.at(-1), `${await page.textContent("#maze :checked")} on ${width}×${height}`);
    }
  }
}

test("the whole maze and all the controls are on the screen at once", async () => {
  await everywhere(async (page, _, where) => {
    const { width, height } = page.viewportSize();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, where);
    const board = await page.locator("#board").boundingBox();
    for (const [id, bounds] of [["#walls", board], ["#board"], ["#play"], ["#speed"], ["#zoom-in"]]) {
      const [box, room] = [await page.locator(id).boundingBox(), bounds ?? { x: 0, y: 0, width, height }];
      assert.ok(box.x >= room.x && box.x + box.width <= room.x + room.width + 1, `${id}, ${where}`);
      assert.ok(box.y >= room.y && box.y + box.height <= room.y + room.height + 1, `${id}, ${where}`);
    }
  });
});

test("thief, constable and hound each keep to their square, of 10 pixels or more in some view", async () => {
  await everywhere(async (page, { attempts }, where) => {
    for (const key of ["Home", "End"]) {
      await page.keyboard.press(key);
      const middles = [];
      for (const id of MOVERS) {
        const { left, top, right, bottom } = await boxOf(page, id);
        const [row, column] = await squareOf(page, id);
        const overhang = Math.max(column - left, row - top, right - column - 1, bottom - row - 1);
        assert.ok(overhang < 0.06, `${id}, ${where}`);
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        assert.ok(middles.every(([a, b]) => Math.hypot(x - a, y - b) > 0.45), `${id} is hidden, ${where}`);
        middles.push([x, y]);
      }
      const thief = attempts[0].route[await turnOn(page)];
      const sights = [await sightOf(page, "#main-view", thief), await sightOf(page, "#close-up", thief)];
      assert.ok(sights.some(({ sees, pixels }) => sees && pixels >= 10), where);
    }
  });
});

test("a zoomed maze follows the thief, and can be dragged", async () => {
  const { page, mazes } = await visit("cases/secret/many-rounds.in");
  const { route } = mazes[0].attempts[0];
  const whole = await sightOf(page, "#main-view", route[0]);
  await page.getByLabel("Zoom in").click();
  await page.keyboard.press("+");
  for (const turn of [0, route.length >> 1, route.length - 1]) {
    await page.getByRole("slider").fill(String(turn));
    const { sees, pixels } = await sightOf(page, "#main-view", route[turn]);
    assert.ok(sees && Math.abs(pixels / whole.pixels - 4) < 0.01);
  }

  const { x, y, width, height } = await page.locator("#board").boundingBox();
  const before = (await page.locator("#walls").boundingBox()).y;
  const pull = route.at(-1)[0] < 25 ? -100 : 100;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2 + pull);
  await page.mouse.up();
  assert.equal(Math.round((await page.locator("#walls").boundingBox()).y - before), pull);

  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("-");
  assert.deepEqual(await sightOf(page, "#main-view", route[0]), whole);
});

test("halos point to the marks until they are large enough to be seen", async () => {
  const { page } = await visit("cases/secret/many-rounds.in");
  for (const id of MOVERS) assert.deepEqual(await squareOf(page, `${id}-halo`), await squareOf(page, id));
  const display = () => page.locator("#thief-halo").evaluate((halo) => getComputedStyle(halo).display);
  assert.notEqual(await display(), "none");
  await page.keyboard.press("+");
  assert.equal(await display(), "none");
});

test("a capture leaves the exit in sight", async () => {
  const { page } = await visit("cases/secret/lure.in");
  for (const id of ["#capture", "#thief", "#hound", "#exit"]) assert.deepEqual(await squareOf(page, id), [3, 0]);
  const topmost = await page.locator("#exit").evaluate((letter) => {
    const { x, y, width, height } = letter.getBoundingClientRect();
    return [0.3, -0.9].map((part) => document.elementFromPoint(x + part * width, y + height / 2).id);
  });
  assert.deepEqual(topmost, ["exit", "exits"]);
});

test("the page follows the system's light or dark scheme", async () => {
  const { page } = await visit("cases/secret/lure.in");
  for (const [colorScheme, isLight] of [["light", true], ["dark", false]]) {
    await page.emulateMedia({ colorScheme });
    const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(Number(colour.match(/\d+/)[0]) > 128, isLight);
  }
});
