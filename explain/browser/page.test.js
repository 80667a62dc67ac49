import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { browser, open, scratch } from "./harness.js";

after(() => browser.close());

const SAMPLE = "cases/sample/sample.in";

function saved(name, rows) {
  const file = join(scratch, name);
  writeFileSync(file, `${rows[0].length} ${rows.length}\n${rows.join("\n")}\n`);
  return file;
}

/** The [row, column] on which a mark is drawn, measured on the screen. */
function squareOf(page, id) {
  return page.locator(id).evaluate((mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    const toBoard = mark.ownerSVGElement.getScreenCTM().inverse();
    const point = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toBoard);
    return [Math.floor(point.y), Math.floor(point.x)];
  });
}

const clock = (page) => page.textContent("#clock");
const squaresIn = async (page, id) => (await page.getAttribute(id, "d")).split("M").length - 1;

test("the arrow keys replay the first sample as the statement tells it", async () => {
  const { page, problems, mazes } = await open(SAMPLE);
  const { route, constable } = mazes[0].attempts[0];
  assert.equal(await page.textContent("#verdict"), "DROP IT");
  await page.keyboard.press("Home");
  const danger = [];
  for (let turn = 0; turn <= 10; turn++) {
    assert.equal(await clock(page), `Turn ${turn} of 10`);
    assert.deepEqual(await squareOf(page, "#thief"), route[turn]);
    assert.deepEqual(await squareOf(page, "#constable"), constable[Math.min(turn, 7)]);
    const hound = turn <= 7 ? constable[turn] : route[4 + 2 * (turn - 7)];
    assert.deepEqual(await squareOf(page, "#hound"), hound);
    assert.equal(await page.isVisible("#scent"), turn >= 7);
    assert.equal(await page.isVisible("#capture"), turn === 10);
    danger.push(await squaresIn(page, "#danger"));
    await page.keyboard.press("ArrowRight");
  }
  assert.ok(danger.slice(2).every((squares, turn) => squares > danger[turn]));
  assert.equal(await page.textContent("#caption"), "The hound overtakes the thief.");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await clock(page), "Turn 9 of 10");
  assert.deepEqual(problems, []);
});

test("play, pause, the buttons and the slider", async () => {
  const { page, problems } = await open(SAMPLE);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.getByRole("button", { name: "Play" }).click();
  await page.clock.runFor(1000);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.clock.runFor(5000);
  assert.equal(await clock(page), "Turn 2 of 10");
  await page.getByRole("slider").fill("6");
  await page.keyboard.press("ArrowRight");
  assert.equal(await clock(page), "Turn 7 of 10");
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  assert.equal(await page.textContent("#play"), "Play");
  await page.getByLabel("Next turn").click();
  await page.getByLabel("Previous turn").click();
  assert.equal(await clock(page), "Turn 9 of 10");
  assert.deepEqual(problems, []);
});

test("a maze and an attempt can be chosen", async () => {
  const { page, problems } = await open(SAMPLE);
  await page.getByRole("combobox").selectOption({ index: 1 });
  assert.equal(await page.textContent("#verdict"), "KEEP IT");
  assert.equal(await clock(page), "Turn 13 of 13");
  assert.deepEqual(await squareOf(page, "#thief"), [2, 0]);
  assert.equal(await page.isVisible("#capture"), false);
  await page.getByRole("radio", { name: /shortest route/ }).check();
  assert.match(await page.textContent("#account"), /overtakes him at \(2,1\) on turn 10/);
  assert.equal(await page.isVisible("#capture"), true);
  assert.deepEqual(problems, []);
});

test("a file's name stays text", async () => {
  const file = saved(`<!--<script><img src=x onerror="alert(1)">&amp;{data}.in`, ["XXXX", "ETKX", "XXXX"]);
  const { page, problems } = await open(file);
  assert.equal(await page.textContent("#source"), file);
  assert.equal(await page.locator("img").count(), 0);
  assert.deepEqual(problems, []);
});

test("a maze with no way out is shown without a player", async () => {
  const { page, problems } = await open(saved("shut.in", ["XXXXX", "EXTKX", "XXXXX"]));
  await page.keyboard.press("Space");
  assert.equal(await page.isVisible("#walls"), true);
  assert.equal(await page.isVisible("#player"), false);
  assert.deepEqual(problems, []);
});

test("the smallest and the largest maze fit a phone and a desktop, light and dark", async () => {
  const files = [saved("tiny.in", ["XXXX", "ETKX", "XXXX"]), "cases/secret/many-labels.in"];
  const backgrounds = new Set();
  for (const file of files) {
    const { page, problems } = await open(file);
    for (const [width, height, colorScheme] of [[360, 740, "dark"], [1280, 720, "light"]]) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      for (const id of ["#walls", "#play"]) {
        const box = await page.locator(id).boundingBox();
        assert.ok(box.x + box.width <= width && box.y + box.height <= height, `${id} in ${file}`);
      }
      assert.ok((await page.locator("#walls").boundingBox()).width >= 250);
      backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
    }
    assert.deepEqual(problems, []);
  }
  assert.equal(backgrounds.size, 2);
});
