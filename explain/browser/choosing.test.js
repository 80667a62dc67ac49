// Choosing a maze and an attempt, and the heading and address that say which.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SAMPLE, clock, squareOf, visit } from "./checks.js";
import { browser, counterexamplePage, generated, saved } from "./harness.js";

const chosen = async (page) => ({
  menu: await page.inputValue("#maze"),
  heading: (await page.textContent("h1")).split(" · ").at(-1),
  verdict: await page.textContent("#verdict"),
  attempt: await page.textContent("#attempts :has(:checked)"),
  clock: await clock(page),
  thief: await squareOf(page, "#thief"),
});

async function typeNumber(page, number) {
  await page.getByLabel("Go to maze number").fill(number);
  await page.keyboard.press("Enter");
}

test("a maze and an attempt can be chosen", async () => {
  const { page } = await visit(SAMPLE);
  await page.selectOption("#maze", "2");
  assert.equal(await page.textContent("#verdict"), "KEEP IT");
  assert.equal(await clock(page), "Turn 13 of 13");
  assert.deepEqual(await squareOf(page, "#thief"), [2, 0]);
  assert.equal(await page.isVisible("#capture"), false);
  await page.getByRole("radio", { name: /shortest route/ }).check();
  assert.match(await page.textContent("#account"), /overtakes him at \(2,1\) on turn 10/);
  assert.equal(await page.isVisible("#capture"), true);
});

test("changing the attempt keeps the turn, even by way of one that ends sooner", async () => {
  const { page } = await visit(SAMPLE, { address: "#turn=8" });
  for (const [attempt, expected] of [[1, "Turn 6 of 6"], [0, "Turn 8 of 10"], [1, "Turn 6 of 6"]]) {
    await page.getByRole("radio").nth(attempt).check();
    assert.equal(await clock(page), expected);
  }
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("radio").first().check();
  assert.equal(await clock(page), "Turn 5 of 10");
});

test("after Back, the menu and the board agree", async () => {
  const { page } = await visit(SAMPLE);
  await page.selectOption("#maze", "2");
  const before = await chosen(page);
  assert.deepEqual([before.menu, before.heading, before.verdict], ["2", "maze 2", "KEEP IT"]);
  await page.goto("about:blank");
  await page.goBack();
  assert.deepEqual(await chosen(page), before);
});

test("the address holds the maze, the attempt and the turn", async () => {
  const file = saved("one.in", ["XXXX", "ETKX", "XXXX"]);
  const { page: other } = await visit(file, { address: "#maze=9&attempt=-1&turn=x" });
  assert.equal(await clock(other), "Turn 1 of 1");

  const { page, mazes } = await visit(generated("--seed 1 --count 300 --family long --size 20x20"));
  const isLong = ({ attempts }) => attempts[1]?.capture.turn > 30;
  const { number, attempts } = mazes.findLast(isLong);
  await typeNumber(page, String(number));
  await page.getByRole("radio").nth(1).check();
  await page.getByRole("slider").fill("29");
  await page.keyboard.press("ArrowRight");
  const [before, address] = [await chosen(page), page.url()];
  assert.ok(address.endsWith(`#maze=${number}&attempt=2&turn=30`), address);
  assert.deepEqual(before.thief, attempts[1].route[30]);
  await page.reload();
  assert.deepEqual(await chosen(page), before);

  // Pasted into the bar of the open page, it loads nothing anew.
  await typeNumber(page, "1");
  await page.goto(address);
  await page.getByText(`· maze ${number}`).first().waitFor();
  assert.deepEqual(await chosen(page), before);
});

test("mazes show their kinds, and can be filtered by them or called by number", async () => {
  const { page, mazes } = await visit(generated("--seed 1 --count 300 --size 12x12"));
  const listed = () => page.locator("#maze option").allTextContents();
  const detours = (await listed()).filter((text) => text.includes("detour"));
  assert.ok(detours.length > 5 && detours.length < 150);
  await page.getByLabel("Kind of maze").selectOption({ label: `detour (${detours.length})` });
  assert.deepEqual(await listed(), detours);
  assert.match(await page.textContent("#kinds"), /^detourNo route that is shortest/);
  for (const text of detours) {
    const { verdict, attempts } = mazes[parseInt(text.slice("Maze ".length)) - 1];
    assert.deepEqual([verdict, attempts.at(-1).route.at(-1)], ["KEEP IT", attempts[0].route.at(-1)]);
    assert.equal(attempts.at(-1).kind, "shortest");
  }

  const { number } = mazes.findLast(({ verdict }) => verdict === "DROP IT");
  await typeNumber(page, String(number));
  assert.equal((await listed()).length, 300);
  await typeNumber(page, "301");
  const { menu, heading } = await chosen(page);
  assert.deepEqual([menu, heading], [String(number), `maze ${number}`]);
});

test("the heading and the tab say which maze it is", async () => {
  const { page } = await visit(SAMPLE, { flags: ["--maze", "2"] });
  assert.equal(await page.textContent("h1"), `${SAMPLE} · maze 2`);
  assert.equal(await page.title(), `Maze 2 · KEEP IT · ${SAMPLE} – Hounded`);
  assert.equal(await page.isVisible("#chooser"), false);
});

test("the heading and the tab say whose counterexample it is", async () => {
  const page = await browser.newPage();
  await page.goto(counterexamplePage("echo KEEP IT"));
  assert.equal(await page.textContent("h1"), "Counterexample for echo KEEP IT · maze 1");
  assert.match(await page.title(), /^Maze 1 · .* · Counterexample for echo KEEP IT/);
});

test("a file's name stays text", async () => {
  const file = saved(`<!--<script><img src=x onerror="alert(1)">&amp;{data}.in`, ["XXXX", "ETKX", "XXXX"]);
  const { page } = await visit(file);
  assert.equal(await page.textContent("#source"), file);
  assert.equal(await page.locator("img").count(), 0);
});
