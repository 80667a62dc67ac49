// Draws the chase that mod.rs has worked out. It knows no rule of the game.

/**
 * A square is its number in reading order.
 * @typedef {{constable: number, hound: number, danger: number, caption: string}} Frame
 * @typedef {{title: string, outcome: string, account: string, route: number[], way: number[],
 *   scent: number | null, caught: boolean, frames: Frame[]}} Replay
 * @typedef {{number: number, width: number, height: number, tiles: string,
 *   steps: (number | null)[], verdict: string, summary: string, replays: Replay[]}} MazeView
 * @typedef {{source: string, mazes: MazeView[]}} Page
 */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
const html = (id) => find(id, HTMLElement);
/** @param {string} id */
const svg = (id) => find(id, SVGElement);

/** @type {Page} */
const page = JSON.parse(html("data").textContent ?? "");
const slider = find("turn", HTMLInputElement);
const chooser = find("maze", HTMLSelectElement);
const board = svg("board");

/** In pixels: the largest square, the square below which marks outgrow it, and a ruler's digits. */
const LARGEST_SQUARE = 96;
const SMALLEST_MARK = 28;
const RULER = 11;

let town = page.mazes[0];
/** @type {Replay | undefined} */
let replay;
let turn = 0;
let zoom = 1;
/** @type {number | undefined} */
let timer;

/** @param {number} square */
const corner = (square) => [square % town.width, Math.floor(square / town.width)];
/** @param {number} square */
const centre = (square) => corner(square).map((side) => side + 0.5);

/**
 * @param {string} id a path
 * @param {(square: number) => boolean} includes
 */
function fill(id, includes) {
  const squares = [...town.steps.keys()].filter(includes);
  svg(id).setAttribute("d", squares.map((square) => `M${corner(square)}h1v1h-1z`).join(""));
}

/**
 * @param {string} id a path
 * @param {number} radius steps from the kennel
 */
function fillZone(id, radius) {
  fill(id, (square) => (town.steps[square] ?? Infinity) <= radius);
}

/**
 * @param {string} id a polyline
 * @param {number[]} squares
 */
function trace(id, squares) {
  svg(id).setAttribute("points", squares.map(centre).join(" "));
}

/**
 * @param {string} id a mark
 * @param {number | null} square
 * @param {number[]} sharers where it stands among the marks on its square, and how many they are
 */
function place(id, square, [rank, count] = [0, 1]) {
  svg(id).classList.toggle("gone", square === null);
  if (square === null) return;
  const [x, y] = centre(square);
  const aside = (rank - (count - 1) / 2) * 0.52 * zoom;
  const scale = count > 1 ? 0.66 * zoom : zoom;
  svg(id).style.transform = `translate(${x + aside}px, ${y}px) scale(${scale})`;
}

/**
 * @param {"text" | "use"} tag
 * @param {number[]} position
 * @param {number} scale
 */
function drawnAt(tag, position, scale) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.setAttribute("transform", `translate(${position}) scale(${scale})`);
  return element;
}

/** Draws what does not move, with marks and rulers sized for the room that the board has. */
function drawTown() {
  const { width, height, tiles } = town;
  board.style.maxWidth = `${width * LARGEST_SQUARE}px`;
  board.setAttribute("viewBox", `0 0 ${width} ${height}`);
  const room = board.getBoundingClientRect();
  const pixels = Math.min(room.width / width, room.height / height);
  const margin = (1.8 * RULER) / pixels;
  zoom = Math.max(1, (SMALLEST_MARK / pixels) ** 0.8);
  board.setAttribute("viewBox", `${-margin} ${-margin} ${width + 1.5 * margin} ${height + 1.5 * margin}`);
  board.style.setProperty("--zoom", String(Math.sqrt(zoom)));
  svg("hatch").setAttribute("patternTransform", `rotate(45) scale(${26 / pixels})`);

  svg("floor").setAttribute("width", String(width));
  svg("floor").setAttribute("height", String(height));
  const [columns, rows] = [width, height].map((length) => [...Array(length).keys()]);
  const lines = [...columns.map((x) => `M${x} 0v${height}`), ...rows.map((y) => `M0 ${y}h${width}`)];
  svg("grid").setAttribute("d", lines.join(""));
  fill("walls", (square) => tiles[square] === "X");
  fill("exits", (square) => tiles[square] === "E");

  /** @param {number} index */
  const isNumbered = (index) => pixels >= 2 * RULER || index % 5 === 0;
  /** @type {(index: number, position: number[]) => Element} */
  const number = (index, position) => {
    const text = drawnAt("text", position, 1 / pixels);
    text.setAttribute("dy", ".35em");
    text.textContent = String(index);
    return text;
  };
  svg("rulers").replaceChildren(
    ...columns.filter(isNumbered).map((x) => number(x, [x + 0.5, -margin / 2])),
    ...rows.filter(isNumbered).map((y) => number(y, [-margin / 2, y + 0.5])),
  );
  const places = [...tiles.matchAll(/[EKT]/g)].map(({ 0: tile, index }) => {
    const mark = drawnAt("use", centre(index), tile === "E" ? Math.min(zoom, 1.6) : zoom);
    mark.setAttribute("href", `#${tile}-mark`);
    mark.dataset.square = String(index);
    return mark;
  });
  svg("places").replaceChildren(...places);
}

/** @param {number} wanted */
function showTurn(wanted) {
  if (!replay) return;
  const { route, way, frames } = replay;
  const last = frames.length - 1;
  turn = Math.max(0, Math.min(wanted, last));
  const { constable, hound, danger, caption } = frames[turn];

  fillZone("reach", turn);
  fillZone("danger", danger);
  trace("trail", route.slice(0, turn + 1));
  trace("plan", route.slice(turn).reverse());
  trace("way", way.slice(0, turn + 1));
  trace("way-ahead", way);
  place("scent", turn >= way.indexOf(replay.scent ?? -1) ? replay.scent : null);
  place("capture", replay.caught && turn === last ? route[turn] : null);
  const movers = Object.entries({ thief: route[turn], constable, hound });
  for (const [id, square] of movers) {
    const sharers = movers.filter(([, other]) => other === square).map(([name]) => name);
    place(id, square, [sharers.indexOf(id), sharers.length]);
  }
  for (const mark of svg("places").querySelectorAll("use")) {
    mark.classList.toggle("gone", movers.some(([, square]) => String(square) === mark.dataset.square));
  }

  slider.value = String(turn);
  html("clock").textContent = `Turn ${turn} of ${last}`;
  html("caption").textContent = caption;
  if (turn === last) pause();
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  board.classList.remove("playing");
  html("play").textContent = "Play";
}

function playOrPause() {
  if (timer !== undefined || !replay) return pause();
  if (turn === replay.frames.length - 1) showTurn(0);
  // Long chases run faster, to keep the replay short.
  const pace = Math.max(16, Math.min(450, 12000 / replay.frames.length));
  board.style.setProperty("--pace", `${pace}ms`);
  html("play").textContent = "Pause";
  timer = setInterval(() => {
    board.classList.add("playing");
    showTurn(turn + 1);
  }, pace);
}

/** @param {number} wanted */
function goTo(wanted) {
  pause();
  showTurn(wanted);
}

/**
 * Opens on the last turn, which shows the whole story at a glance.
 * @param {Replay | undefined} chosen
 */
function showReplay(chosen) {
  replay = chosen;
  for (const part of [...["lines", "marks", "reach", "danger"].map(svg), html("player")]) {
    part.classList.toggle("gone", !chosen);
  }
  html("account").textContent = chosen?.account ?? "";
  board.setAttribute("aria-label", chosen ? `${chosen.title}: ${chosen.outcome}` : "The maze");
  slider.max = String((chosen?.frames.length ?? 1) - 1);
  goTo(Infinity);
}

/**
 * @param {Replay} choice
 * @param {number} index
 */
function attemptButton(choice, index) {
  const radio = document.createElement("input");
  Object.assign(radio, { type: "radio", name: "attempt", checked: index === 0 });
  radio.addEventListener("change", () => showReplay(choice));
  const outcome = document.createElement("small");
  outcome.textContent = choice.outcome;
  const button = document.createElement("label");
  button.append(radio, choice.title, outcome);
  return button;
}

function showTown() {
  town = page.mazes[chooser.selectedIndex];
  html("verdict").textContent = town.verdict;
  html("verdict").classList.toggle("keep", town.verdict === "KEEP IT");
  html("summary").textContent = town.summary;
  html("attempts").replaceChildren(...town.replays.map(attemptButton));
  drawTown();
  showReplay(town.replays[0]);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target === chooser) return;
  const wanted = { ArrowLeft: turn - 1, ArrowRight: turn + 1, Home: 0, End: Infinity }[event.key];
  if (wanted !== undefined) goTo(wanted);
  else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) playOrPause();
  else return;
  event.preventDefault();
}

document.title = `${page.source} – Hounded`;
html("source").textContent = page.source;
for (const { number, width, height, verdict } of page.mazes) {
  chooser.add(new Option(`Maze ${number} · ${width}×${height} · ${verdict}`));
}
chooser.hidden = page.mazes.length === 1;
chooser.addEventListener("change", showTown);
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
html("play").addEventListener("click", playOrPause);
html("back").addEventListener("click", () => goTo(turn - 1));
html("forward").addEventListener("click", () => goTo(turn + 1));
document.addEventListener("keydown", onKey);
window.addEventListener("resize", () => {
  drawTown();
  showTurn(turn);
});
showTown();
