// The maze and the attempt on show, the address that names them, and the keys.
import { zoomBy } from "./board.js";
import { mazeNumbered, showChoice, startChooser } from "./chooser.js";
import { mazes, source } from "./data.js";
import { html, make, showIf } from "./dom.js";
import { drawMaze } from "./drawing.js";
import { goTo, jump, load, playOrPause, shownTurn, whenResting } from "./player.js";
/** @import { Maze } from "./data.js" */

let shownMaze = mazes[0];
/** An index into its attempts. */
let shownAttempt = 0;
/** The turn that was asked of the attempt, which may end sooner, and the turn that it gave. */
let [askedTurn, givenTurn] = [0, 0];

/**
 * The last turn is the default, because it shows the whole story at a glance.
 * @param {Maze} maze
 * @param {number} attempt
 * @param {number} [turn]
 */
function showMaze(maze, attempt = 0, turn = maze.attempts[attempt]?.last ?? 0) {
  shownMaze = maze;
  document.title = `Maze ${maze.number} · ${maze.verdict} · ${source} – Hounded`;
  html("which").textContent = ` · maze ${maze.number}`;
  html("verdict").textContent = maze.verdict;
  html("verdict").classList.toggle("keep", maze.verdict === "KEEP IT");
  html("summary").textContent = maze.summary;
  html("kinds").replaceChildren(...maze.kinds.flatMap(({ name, meaning }) => [make("dt", name), make("dd", meaning)]));
  const buttons = maze.attempts.map(({ title, outcome }, index) => {
    const radio = Object.assign(make("input"), { type: "radio", name: "attempt", checked: index === attempt });
    radio.autocomplete = "off";
    // The turn is kept, so that two attempts can be compared, even by way of a shorter one.
    radio.addEventListener("change", () => showAttempt(index, shownTurn === givenTurn ? askedTurn : shownTurn));
    return make("label", radio, title, make("small", outcome));
  });
  html("attempts").replaceChildren(...buttons);
  for (const part of document.querySelectorAll(".of-player")) showIf(part, buttons.length > 0);
  showChoice(maze);
  drawMaze(maze);
  showAttempt(attempt, turn);
}

/**
 * @param {number} index
 * @param {number} turn
 */
function showAttempt(index, turn) {
  const attempt = shownMaze.attempts.at(index);
  html("account").textContent = attempt?.account ?? "";
  html("board").ariaLabel = attempt ? `${attempt.title}: ${attempt.outcome}` : "The maze";
  load(attempt, turn);
  [shownAttempt, askedTurn, givenTurn] = [index, turn, shownTurn];
}

/** Shows what the address names, as in `#maze=2&attempt=1&turn=30`. It ignores parts that name nothing. */
function followAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const maze = mazeNumbered(fields.get("maze")) ?? mazes[0];
  const attempt = Number(fields.get("attempt")) - 1;
  const turn = fields.get("turn")?.match(/^\d+$/);
  showMaze(maze, attempt in maze.attempts ? attempt : 0, turn ? Number(turn[0]) : undefined);
}

/**
 * Tells the address and screen readers what is on show. It waits for the end of an action, since
 * browsers refuse a flood of new addresses and nobody can listen to sixty turns a second.
 */
function settle() {
  const address = `#maze=${shownMaze.number}&attempt=${shownAttempt + 1}&turn=${shownTurn}`;
  if (location.hash !== address) history.replaceState(null, "", address);
  const words = shownMaze.attempts.length > 0 ? `${html("clock").textContent}. ${html("caption").textContent}` : "";
  if (html("announcement").textContent !== words) html("announcement").textContent = words;
}

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const KEYS = {
  ArrowLeft: ({ shiftKey }) => (shiftKey ? jump(-1) : goTo(shownTurn - 1)),
  ArrowRight: ({ shiftKey }) => (shiftKey ? jump(1) : goTo(shownTurn + 1)),
  Home: () => goTo(0),
  End: () => goTo(Infinity),
  " ": ({ repeat }) => repeat || playOrPause(),
  "+": () => zoomBy(2),
  "=": () => zoomBy(2),
  "-": () => zoomBy(1 / 2),
};

/**
 * These keys do the same whichever control was used last, unless a number is being typed.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const isOurs = !event.altKey && !event.ctrlKey && !event.metaKey && event.target !== html("number");
  if (!isOurs || !(event.key in KEYS)) return;
  // On the way up too, which is when Space would press a button.
  event.preventDefault();
  if (event.type === "keydown") KEYS[event.key](event);
}

html("source").textContent = html("source").title = source;
startChooser(showMaze);
whenResting(settle);
document.addEventListener("keydown", onKey);
document.addEventListener("keyup", onKey);
for (const type of ["click", "change", "keyup"]) document.addEventListener(type, settle);
window.addEventListener("hashchange", followAddress);
followAddress();
