// The chase on the board, and playing it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SAMPLE, boxOf, clock, sightOf, squareOf, turnOn, visit } from "./checks.js";
import { saved } from "./harness.js";

const squaresIn = async (page, id) => (await page.getAttribute(id, "d")).split("M").length - 1;
const press = (page, name) => page.getByRole("button", { name }).click();

test("the arrow keys replay the first sample as the statement tells it", async () => {
  const { page, mazes } = await visit(SAMPLE);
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
});

test("play, pause, the buttons and the slider", async () => {
  const { page } = await visit(SAMPLE);
  await press(page, "Play");
  await page.clock.runFor(1200);
  await press(page, "Pause");
  await page.clock.runFor(5000);
  assert.equal(await clock(page), "Turn 2 of 10");
  await page.getByRole("slider").fill("6");
  await page.keyboard.press("ArrowRight");
  assert.equal(await clock(page), "Turn 7 of 10");
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  assert.equal(await page.textContent("#play"), "Play");
  await press(page, "Next turn");
  await press(page, "Previous turn");
  assert.equal(await clock(page), "Turn 9 of 10");
});

test("the arrows step and Space plays, whichever control was used last", async () => {
  const { page } = await visit(SAMPLE);
  await page.focus("#maze");
  await page.selectOption("#maze", "2");
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual([await page.inputValue("#maze"), await clock(page)], ["2", "Turn 12 of 13"]);
  await press(page, "Previous turn");
  await page.keyboard.press("Space");
  assert.deepEqual([await page.textContent("#play"), await clock(page)], ["Pause", "Turn 11 of 13"]);
  await press(page, "Pause");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Pause");
});

/** One winding corridor of 50×50, with the thief 350 steps from the kennel and 700 from the exit. */
function longChase() {
  const rows = Array.from({ length: 50 }, () => Array(50).fill("X"));
  const path = [];
  for (let row = 1; row < 49; row += 2) {
    const columns = Array.from({ length: 48 }, (_, index) => (row % 4 === 1 ? 1 + index : 48 - index));
    path.push(...columns.map((column) => [row, column]), [row + 1, columns.at(-1)]);
  }
  const squares = path.slice(path.findIndex(([row, column]) => row === 47 && column === 1) - 1049, -1);
  for (const [row, column] of squares) rows[row][column] = " ";
  for (const [[row, column], tile] of [[squares[0], "K"], [squares[350], "T"], [[47, 0], "E"]]) rows[row][column] = tile;
  return saved("long.in", rows.map((row) => row.join("")));
}

test("a chase of 700 turns rests where the hound finds the scent, and announces only its key turns", async () => {
  const { page, mazes } = await visit(longChase(), { address: "#turn=330" });
  const { scent, capture } = mazes[0].attempts[0];
  assert.deepEqual([scent.turn, capture.turn], [350, 700]);
  await page.evaluate(() => {
    window.heard = [];
    const region = document.querySelector("[role=status]");
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, { childList: true });
  });
  await press(page, "Play");
  for (const wait of [450, 650]) {
    await page.clock.runFor(wait);
    assert.equal(await page.textContent("#caption"), "The hound finds the scent.");
    assert.ok((await sightOf(page, "#close-up", scent.square)).sees);
  }
  await page.clock.runFor(7000);
  assert.deepEqual(await page.evaluate(() => window.heard), [
    "Turn 330 of 700. The hound is on its leash.",
    "Turn 350 of 700. The hound finds the scent.",
    "Turn 700 of 700. The hound overtakes the thief.",
  ]);
});

test("the speed can be chosen, and the key turns jumped to", async () => {
  const { page } = await visit(longChase());
  await press(page, "Scent 350");
  assert.equal(await turnOn(page), 350);
  await press(page, "Play");
  for (const [speed, turn] of [["1", 352], ["10", 377]]) {
    await page.getByLabel("Speed").selectOption(speed);
    await page.clock.runFor(2500);
    assert.equal(await turnOn(page), turn);
  }
  for (const [key, turn] of [["Left", 350], ["Left", 0], ["Left", 0], ["Right", 350], ["Right", 700]]) {
    await page.keyboard.press(`Shift+Arrow${key}`);
    assert.equal(await turnOn(page), turn);
  }
});

test("the hound runs round corners and never across a wall", async () => {
  const rows = ["XXXXXXXXX", "XK  T XXX", "XXXXX  XX", "XXXXXX  X", "XXXXXXX E", "XXXXXXXXX"];
  const { page } = await visit(saved("stairs.in", rows), { address: "#turn=3" });
  await press(page, "Play");
  const places = new Set();
  while ((await page.textContent("#play")) === "Pause") {
    await page.clock.runFor(48);
    const { left, top, right, bottom } = await boxOf(page, "#hound");
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    for (const [dx, dy] of [[-0.2, -0.2], [0.2, -0.2], [-0.2, 0.2], [0.2, 0.2]]) {
      assert.notEqual(rows[Math.floor(y + dy)][Math.floor(x + dx)], "X", `at ${x}, ${y}`);
    }
    places.add(`${x} ${y}`);
  }
  assert.ok(places.size > 20, "it should glide, not jump");
});

test("the square where they come closest is marked, though the thief is out before they get there", async () => {
  const { page } = await visit(saved("far.in", ["XXXXXXXXXXX", "E T      KX", "XXXXXXXXXXX"]));
  assert.match(await page.textContent("#account"), /closest at \(1,2\).* on turn 7/);
  for (const key of ["End", "Home"]) {
    await page.keyboard.press(key);
    assert.deepEqual(await squareOf(page, "#closest"), [1, 2]);
    assert.equal(await page.isVisible("#scent"), false);
  }
});

test("the user's own route comes first, with its waits", async () => {
  const { page, mazes } = await visit(SAMPLE, { flags: ["--route", "U.DUUUULLLLLLL"], address: "#turn=0" });
  assert.ok(await page.getByRole("radio", { name: "Your route to the exit at (2,0)" }).isChecked());
  const { route, capture } = mazes[0].attempts[0];
  for (let turn = 0; turn <= capture.turn; turn++) {
    assert.deepEqual(await squareOf(page, "#thief"), route[turn]);
    assert.equal((await page.textContent("#caption")) === "The thief waits.", turn === 2);
    await page.keyboard.press("ArrowRight");
  }
  assert.deepEqual(await squareOf(page, "#capture"), capture.square);
});

test("the legend has every mark, line and tint of the board", async () => {
  const { page } = await visit(SAMPLE);
  const looksIn = (parts) =>
    page.locator(parts).evaluateAll((all) => all.map((part) => part.getAttribute("href") ?? part.getAttribute("class")));
  const legend = await looksIn(".legend svg > *");
  const board = await looksIn("#places > *, #marks > *, #lines > *, #reach, #danger, #exits");
  assert.ok(board.includes("#T-mark") && board.includes("line way ahead"));
  assert.deepEqual(board.filter((look) => !legend.includes(look)), []);
});

test("a maze with no way out is shown without a player", async () => {
  const { page } = await visit(saved("shut.in", ["XXXXX", "EXTKX", "XXXXX"]));
  for (const key of ["Space", "ArrowRight", "Shift+ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await page.isVisible("#walls"), true);
  assert.equal(await page.isVisible("#player"), false);
});
