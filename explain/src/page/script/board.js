// How the board's room is used: the whole maze, a close-up beside it if the squares are small, and zoom.
import { clamp, html, set, showIf, svg } from "./dom.js";
import { RIM, RULER, View } from "./view.js";

/** Pixels to a square. Under LEGIBLE a close-up is added if it fits, and under TINY room is made for one. */
const LARGEST = 96;
const LEGIBLE = 16;
const TINY = 10;
/** The close-up's pixels to a square, and the pixels for its sides, as [least, most]. */
const CLOSE_UP_SCALE = [24, 36];
const CLOSE_UP_SIDE = [RULER + 90, RULER + 400];
const GAP = 10;

const board = html("board");
const mainView = new View("main-view");
const closeUp = new View("close-up");

/** The maze's extent in squares, and the point of it that the views follow. */
let extent = [1, 1];
let followed = [0, 0];
/** How many times larger the squares are than when the whole maze fits. */
let zoom = 1;

/**
 * Starts over with the whole of a maze.
 * @param {number} width
 * @param {number} height
 */
export function fitBoard(width, height) {
  [extent, zoom] = [[width, height], 1];
  arrange();
}

/** @param {number[]} point */
export function keepInSight(point) {
  followed = point;
  mainView.follow(point);
  closeUp.follow(point);
  outlineCloseUp();
}

/**
 * @param {number} factor
 * @param {number[]} [point] what to put in the middle
 */
export function zoomBy(factor, point = followed) {
  zoom *= factor;
  arrange();
  mainView.centreOn(point);
}

/**
 * The pixels to a square at which the whole maze fits.
 * @param {number[]} room
 */
function scaleToFit(room) {
  return clamp(Math.min(...room.map((side, axis) => (side - RULER) / (extent[axis] + 2 * RIM))), 1, LARGEST);
}

/** @type {(scale: number, axis: number) => number} the pixels that the whole maze takes */
const lengthAt = (scale, axis) => RULER + scale * (extent[axis] + 2 * RIM);

function arrange() {
  // Where the page scrolls, the board asks for this height and takes what the screen can spare.
  const widest = scaleToFit([board.clientWidth, Infinity]);
  const wanted = lengthAt(widest, 1) + (widest < LEGIBLE ? CLOSE_UP_SIDE[1] / 2 : 0);
  board.style.setProperty("--wanted-height", `${Math.ceil(wanted)}px`);
  const room = [board.clientWidth, board.clientHeight];

  // The close-up goes beside the maze (axis 0) or under it, wherever more room is left.
  let fit = scaleToFit(room);
  const spare = room.map((side, axis) => side - lengthAt(fit, axis) - GAP);
  const axis = spare[0] >= spare[1] ? 0 : 1;
  const hasCloseUp = fit < (spare[axis] < CLOSE_UP_SIDE[0] ? TINY : LEGIBLE);
  if (hasCloseUp) {
    const share = Math.max(spare[axis], CLOSE_UP_SIDE[0]);
    fit = scaleToFit(room.with(axis, room[axis] - share - GAP));
    const sides = room.with(axis, share).map((side) => Math.min(side, CLOSE_UP_SIDE[1]));
    closeUp.resize(extent, sides, clamp(share / 7, CLOSE_UP_SCALE[0], CLOSE_UP_SCALE[1]));
  }

  zoom = clamp(zoom, 1, LARGEST / fit);
  mainView.resize(extent, room, fit * zoom);
  mainView.root.classList.toggle("zoomed", zoom > 1);
  mainView.root.classList.toggle("distant", fit * zoom < LEGIBLE);
  board.classList.toggle("stacked", axis === 1);
  for (const part of [closeUp.root, svg("close-up-outline")]) showIf(part, hasCloseUp && zoom === 1);
  html("zoom-out").ariaDisabled = String(zoom === 1);
  html("zoom-in").ariaDisabled = String(zoom === LARGEST / fit);
  keepInSight(followed);
}

function outlineCloseUp() {
  const [[x, y], [width, height]] = [closeUp.corner, closeUp.span];
  set(svg("close-up-outline"), { x, y, width, height });
}

/** @param {number[]} pixels */
function pan(pixels) {
  mainView.centreOn(mainView.centre.map((middle, axis) => middle + pixels[axis] / mainView.scale));
}

/** Where the pointer was at the last event of a drag. */
let grip = [0, 0];

/**
 * Dragging moves a zoomed maze, or else the close-up.
 * @param {PointerEvent} event
 */
function onDrag(event) {
  if (zoom > 1) pan([grip[0] - event.clientX, grip[1] - event.clientY]);
  else closeUp.centreOn(mainView.pointAt(event));
  outlineCloseUp();
  grip = [event.clientX, event.clientY];
}

/**
 * A pinch on a touchpad arrives as the wheel with Ctrl.
 * @param {WheelEvent} event
 */
function onWheel(event) {
  if (event.ctrlKey) {
    const before = mainView.pointAt(event);
    zoomBy(2 ** (-clamp(event.deltaY, -25, 25) / 60));
    const after = mainView.pointAt(event);
    pan(before.map((at, axis) => (at - after[axis]) * mainView.scale));
  } else if (zoom > 1) pan([event.deltaX, event.deltaY]);
  else return;
  event.preventDefault();
}

board.style.gap = `${GAP}px`;
mainView.root.addEventListener("pointerdown", (event) => {
  mainView.root.setPointerCapture(event.pointerId);
  grip = [event.clientX, event.clientY];
  onDrag(event);
});
mainView.root.addEventListener("pointermove", (event) => {
  if (event.isPrimary && mainView.root.hasPointerCapture(event.pointerId)) onDrag(event);
});
mainView.root.addEventListener("dblclick", (event) => zoomBy(2, mainView.pointAt(event)));
mainView.root.addEventListener("wheel", onWheel, { passive: false });
html("zoom-in").addEventListener("click", () => zoomBy(2));
html("zoom-out").addEventListener("click", () => zoomBy(1 / 2));
window.addEventListener("resize", arrange);
