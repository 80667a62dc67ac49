// Choosing a maze: from the menu, which a filter narrows, or by its number.
import { mazes } from "./data.js";
import { find, html, set, showIf } from "./dom.js";
/** @import { Maze } from "./data.js" */

const filter = find("filter", HTMLSelectElement);
const menu = find("maze", HTMLSelectElement);
const numberField = find("number", HTMLInputElement);

/** @param {Maze} maze */
const tagsOf = (maze) => [maze.verdict, ...maze.kinds.map(({ name }) => name)];
/** @param {string} tag the empty one stands for all */
const mazesTagged = (tag) => mazes.filter((maze) => !tag || tagsOf(maze).includes(tag));
/** @param {string | null} number */
export const mazeNumbered = (number) => mazes.find((maze) => maze.number === Number(number));

/**
 * Makes the controls agree with the maze on show, and lifts a filter that would leave it out.
 * @param {Maze} shown
 */
export function showChoice(shown) {
  if (!mazesTagged(filter.value).includes(shown)) {
    filter.value = "";
    fillMenu();
  }
  menu.value = numberField.value = String(shown.number);
}

function fillMenu() {
  const options = mazesTagged(filter.value).map((maze) => {
    const words = [`Maze ${maze.number}`, `${maze.width}×${maze.height}`, ...tagsOf(maze)];
    return new Option(words.join(" · "), String(maze.number));
  });
  menu.replaceChildren(...options);
}

/** @param {(maze: Maze) => void} onChoice */
export function startChooser(onChoice) {
  showIf(html("chooser"), mazes.length > 1);
  // Sorting puts the verdicts, which are in capitals, before the kinds.
  for (const tag of ["", ...new Set(mazes.flatMap(tagsOf))].sort()) {
    filter.add(new Option(`${tag || "All"} (${mazesTagged(tag).length})`, tag));
  }
  fillMenu();
  set(numberField, { min: mazes[0].number, max: mazes[mazes.length - 1].number });

  /** @param {Maze | undefined} maze */
  const choose = (maze) => maze && onChoice(maze);
  menu.addEventListener("change", () => choose(mazeNumbered(menu.value)));
  filter.addEventListener("change", () => {
    const [shown, left] = [mazeNumbered(menu.value), mazesTagged(filter.value)];
    fillMenu();
    if (shown && left.includes(shown)) showChoice(shown);
    else choose(left[0]);
  });
  numberField.addEventListener("focus", () => numberField.select());
  numberField.addEventListener("change", () => {
    if (numberField.reportValidity()) choose(mazeNumbered(numberField.value));
  });
  // Leaving the field hands the arrow keys back to the player.
  numberField.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && numberField.checkValidity()) numberField.blur();
  });
}
