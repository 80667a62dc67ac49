// The turn on show, and the controls that change it.
import { clamp, find, html, make } from "./dom.js";
import { drawMovers, drawTurn } from "./drawing.js";
/** @import { Attempt, Remark } from "./data.js" */

/** How long playing rests on a key turn, in milliseconds. */
const REST = 900;

const slider = find("turn", HTMLInputElement);
const speed = find("speed", HTMLSelectElement);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Attempt | undefined} */
let playing;
export let shownTurn = 0;
/** @type {number | undefined} the pending animation frame, unless paused */
let request;
/** Called when playing rests on a key turn or ends. */
let onRest = () => {};

/** @param {() => void} listener */
export function whenResting(listener) {
  onRest = listener;
}

/**
 * @param {Attempt | undefined} attempt none if the thief has no route at all
 * @param {number} turn
 */
export function load(attempt, turn) {
  playing = attempt;
  slider.max = String(attempt?.last ?? 0);
  html("moments").replaceChildren(...(attempt?.moments ?? []).map(momentButton));
  goTo(turn);
}

/** @param {Remark} moment */
function momentButton({ turn, text }) {
  const button = make("button", text, make("span", ` ${turn}`));
  button.addEventListener("click", () => goTo(turn));
  return button;
}

/** @param {number} turn */
export function goTo(turn) {
  cancelAnimationFrame(request ?? 0);
  request = undefined;
  html("play").textContent = "Play";
  if (playing) showTurn(playing, clamp(turn, 0, playing.last));
}

/**
 * Goes to the next key turn (1) or the one before (-1).
 * @param {number} direction
 */
export function jump(direction) {
  const turns = (playing?.moments ?? []).map(({ turn }) => turn);
  const beyond = turns.filter((turn) => Math.sign(turn - shownTurn) === direction);
  goTo(beyond.at(direction > 0 ? 0 : -1) ?? shownTurn);
}

/**
 * @param {Attempt} attempt
 * @param {number} turn
 */
function showTurn(attempt, turn) {
  shownTurn = turn;
  drawTurn(attempt, turn);
  slider.value = String(turn);
  html("clock").textContent = `Turn ${turn} of ${attempt.last}`;
  html("caption").textContent = attempt.captions.findLast((caption) => caption.turn <= turn)?.text ?? "";
  attempt.moments.forEach((moment, index) => {
    html("moments").children[index].ariaCurrent = String(moment.turn === turn);
  });
}

export function playOrPause() {
  const attempt = playing;
  if (!attempt || request !== undefined) return goTo(shownTurn);
  if (shownTurn === attempt.last) showTurn(attempt, 0);
  html("play").textContent = "Pause";

  // The turn with its fraction, and the time from which it is to grow.
  let [progress, since] = [shownTurn, performance.now()];
  const advance = () => {
    // Left to itself a chase takes about 12 seconds, if that is neither too slow nor too fast.
    const turnsPerSecond = Number(speed.value) || clamp(attempt.last / 12, 2, 60);
    const stop = attempt.moments.find(({ turn }) => turn > shownTurn)?.turn ?? attempt.last;
    const now = performance.now();
    request = requestAnimationFrame(advance);
    if (now < since) return;
    progress = Math.min(progress + ((now - since) / 1000) * turnsPerSecond, stop);
    since = progress === stop ? now + REST : now;

    if (Math.floor(progress) !== shownTurn) showTurn(attempt, Math.floor(progress));
    if (!reducedMotion.matches) drawMovers(attempt, shownTurn, progress % 1);
    if (progress === attempt.last) goTo(attempt.last);
    if (progress === stop) onRest();
  };
  request = requestAnimationFrame(advance);
}

slider.addEventListener("input", () => goTo(slider.valueAsNumber));
html("play").addEventListener("click", playOrPause);
html("back").addEventListener("click", () => goTo(shownTurn - 1));
html("forward").addEventListener("click", () => goTo(shownTurn + 1));
