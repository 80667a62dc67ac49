// Draws the maze and the chase, one unit to a square. It knows no rule of the game.
import { fitBoard, keepInSight } from "./board.js";
import { mazes } from "./data.js";
import { makeSvg, set, showIf, svg } from "./dom.js";
/** @import { Attempt, Maze } from "./data.js" */

/** For one to four marks on a square: each one's [x, y] from its centre, and its size. */
const SEATS = [
  [[0, 0, 1]],
  [[-0.2, -0.2, 0.6], [0.2, 0.2, 0.6]],
  [[-0.24, -0.23, 0.52], [0.24, -0.23, 0.52], [0, 0.24, 0.52]],
  [[-0.25, -0.25, 0.5], [0.25, -0.25, 0.5], [-0.25, 0.25, 0.5], [0.25, 0.25, 0.5]],
];

let town = mazes[0];

/** @param {number} square */
const cornerOf = (square) => [square % town.width, Math.floor(square / town.width)];
/**
 * A pose is a mark's [x, y, size].
 * @param {number} square
 * @param {number[]} seat
 */
function poseOn(square, [dx, dy, size] = SEATS[0][0]) {
  const [x, y] = cornerOf(square);
  return [x + 0.5 + dx, y + 0.5 + dy, size];
}

/**
 * @param {string} id a path
 * @param {(square: number) => boolean} includes
 */
function fill(id, includes) {
  const squares = [...town.steps.keys()].filter(includes);
  set(svg(id), { d: squares.map((square) => `M${cornerOf(square)}h1v1h-1z`).join("") });
}

/**
 * @param {string} id a polyline
 * @param {number[]} squares
 */
function trace(id, squares) {
  set(svg(id), { points: squares.map((square) => poseOn(square).slice(0, 2)).join(" ") });
}

/**
 * @param {string} id a mark
 * @param {number[] | undefined} pose none to hide it
 */
function place(id, pose) {
  showIf(svg(id), pose !== undefined);
  if (pose) set(svg(id), { transform: `translate(${pose[0]} ${pose[1]}) scale(${pose[2]})` });
}

/**
 * Draws what does not move.
 * @param {Maze} maze
 */
export function drawMaze(maze) {
  town = maze;
  const { width, height, tiles, attempts } = maze;
  set(svg("floor"), { width, height });
  const [columns, rows] = [width, height].map((length) => [...Array(length).keys()]);
  const lines = [...columns.map((x) => `M${x} 0v${height}`), ...rows.map((y) => `M0 ${y}h${width}`)];
  set(svg("grid"), { d: lines.join("") });
  fill("walls", (square) => tiles[square] === "X");
  fill("exits", (square) => tiles[square] === "E");
  const places = [...tiles.matchAll(/[EKT]/g)].map(({ 0: tile, index }) => {
    const [x, y] = poseOn(index);
    return makeSvg("use", { href: `#${tile}-mark`, x, y, "data-square": index });
  });
  svg("places").replaceChildren(...places);
  for (const id of ["lines", "halos", "marks", "reach", "danger"]) showIf(svg(id), attempts.length > 0);
  fitBoard(width, height);
  keepInSight(poseOn(tiles.indexOf("T")).slice(0, 2));
}

/**
 * Draws all that changes from turn to turn.
 * @param {Attempt} attempt
 * @param {number} turn
 */
export function drawTurn(attempt, turn) {
  const { route, way, scent, closest } = attempt;
  fill("reach", (square) => (town.steps[square] ?? Infinity) <= turn);
  fill("danger", (square) => (town.steps[square] ?? Infinity) <= attempt.danger[turn]);
  trace("trail", route.slice(0, turn + 1));
  // These two are drawn from their far ends, so that the dots and dashes stay where they are.
  trace("route-ahead", route.slice(turn).reverse());
  trace("way-ahead", way.slice(turn).reverse());
  trace("way", way.slice(0, turn + 1));
  place("scent", scent && turn >= scent.turn ? poseOn(scent.square) : undefined);
  place("closest", closest === null ? undefined : poseOn(closest));
  place("capture", attempt.caught && turn === attempt.last ? poseOn(route[turn]) : undefined);
  place("exit", posesOn(attempt, turn).exit);

  const taken = [route[turn], attempt.constable[turn], attempt.hound[turn]];
  for (const mark of svg("places").querySelectorAll("use")) {
    showIf(mark, !taken.includes(Number(mark.dataset.square)));
  }
  drawMovers(attempt, turn, 0);
}

/**
 * The poses of the three movers, who make room for each other on a square. So does the letter of
 * the exit that the thief has reached.
 * @param {Attempt} attempt
 * @param {number} turn
 * @returns {Record<string, number[]>}
 */
function posesOn({ route, constable, hound }, turn) {
  const marks = Object.entries({ thief: route[turn], constable: constable[turn], hound: hound[turn] });
  if (town.tiles[route[turn]] === "E") marks.push(["exit", route[turn]]);
  return Object.fromEntries(
    marks.map(([id, square]) => {
      const sharers = marks.filter(([, other]) => other === square).map(([name]) => name);
      return [id, poseOn(square, SEATS[sharers.length - 1][sharers.indexOf(id)])];
    }),
  );
}

/**
 * Puts the movers `part` of the way from `turn` to the next.
 * @param {Attempt} attempt
 * @param {number} turn
 * @param {number} part from 0 to just under 1
 */
export function drawMovers(attempt, turn, part) {
  const next = Math.min(turn + 1, attempt.last);
  const [from, to] = [posesOn(attempt, turn), posesOn(attempt, next)];
  const passed = attempt.passed[next];
  const leader = turn === attempt.scent?.turn && turn < attempt.last ? "hound" : "thief";
  for (const id of ["thief", "constable", "hound"]) {
    // The hound goes by the square between, or it would cut the corners of walls.
    const stops = id === "hound" && passed !== null ? [from[id], poseOn(passed), to[id]] : [from[id], to[id]];
    const legs = part * (stops.length - 1);
    const [start, end] = stops.slice(Math.floor(legs));
    const pose = start.map((value, index) => value + (end[index] - value) * (legs % 1));
    place(id, pose);
    place(`${id}-halo`, pose.with(2, 1));
    if (id === leader) keepInSight(pose.slice(0, 2));
  }
}
