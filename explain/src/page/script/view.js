// A window on the maze, with rulers. Points and extents are [x, y].
import { clamp, makeSvg, set, svg } from "./dom.js";

/** The pixels that a ruler takes. */
export const RULER = 20;
/** The part of a square that is shown beyond the outer wall, for the rings around an exit. */
export const RIM = 0.3;
/** How far from the middle a point may stray before the view follows it, as a part of the view. */
const SLACK = 0.2;

export class View {
  /** The maze's extent and the part of it that is in view, in squares. */
  whole = [1, 1];
  span = [1, 1];
  centre = [0, 0];
  /** Pixels to a square. */
  scale = 1;

  /** @param {string} id */
  constructor(id) {
    this.root = svg(id);
    this.window = svg(`${id}-window`);
    this.rulers = svg(`${id}-rulers`);
  }

  /** The top left of what is in view. */
  get corner() {
    return this.centre.map((middle, axis) => middle - this.span[axis] / 2);
  }

  /**
   * Shows as much of the maze as fits.
   * @param {number[]} whole in squares
   * @param {number[]} room in pixels, rulers included
   * @param {number} scale
   */
  resize(whole, room, scale) {
    const span = whole.map((side, axis) => clamp((room[axis] - RULER) / scale, 1, side + 2 * RIM));
    Object.assign(this, { whole, span, scale });
    const [width, height] = span.map((side) => side * scale);
    set(this.root, { width: width + RULER, height: height + RULER });
    set(this.window, { x: RULER, y: RULER, width, height });
    this.root.style.setProperty("--pixel", `${1 / scale}px`);
    this.centreOn(this.centre);
  }

  /**
   * Goes as near as the maze's edges allow.
   * @param {number[]} point
   */
  centreOn(point) {
    const inset = this.span.map((side) => side / 2 - RIM);
    this.centre = point.map((at, axis) => clamp(at, inset[axis], this.whole[axis] - inset[axis]));
    set(this.window, { viewBox: [...this.corner, ...this.span].join(" ") });
    this.rulers.replaceChildren(...this.ruler(0), ...this.ruler(1));
  }

  /**
   * Moves as little as keeps `point` near the middle, or jumps to it if it is out of sight.
   * @param {number[]} point
   */
  follow(point) {
    const isInSight = this.span.every((side, axis) => Math.abs(point[axis] - this.centre[axis]) < side / 2);
    const slack = this.span.map((side) => (isInSight ? SLACK * side : 0));
    this.centreOn(point.map((at, axis) => clamp(this.centre[axis], at - slack[axis], at + slack[axis])));
  }

  /**
   * The point of the maze under the pointer.
   * @param {MouseEvent} event
   */
  pointAt(event) {
    const { x, y } = this.root.getBoundingClientRect();
    const pixels = [event.clientX - x - RULER, event.clientY - y - RULER];
    return this.corner.map((start, axis) => start + pixels[axis] / this.scale);
  }

  /**
   * The numbers of the columns (axis 0) or rows in view: as many as there is room for.
   * @param {number} axis
   */
  ruler(axis) {
    const numbers = [];
    const step = [1, 5, 10].find((squares) => squares * this.scale >= RULER) ?? 20;
    for (let index = 0; index < this.whole[axis]; index += step) {
      const offset = index + 0.5 - this.corner[axis];
      if (offset < RIM || offset > this.span[axis] - RIM) continue;
      const [along, across] = [RULER + offset * this.scale, RULER / 2];
      const number = makeSvg("text", { x: axis ? across : along, y: axis ? along : across, dy: ".35em" });
      number.textContent = String(index);
      numbers.push(number);
    }
    return numbers;
  }
}
