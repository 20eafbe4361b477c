// Draws what the learner's program holds at one step.
import { colour, write } from "../sprites.js";

/** @import {Cell, Core} from "../core.js" */
/** @import {Grid} from "../grid.js" */
/** @import {RunState} from "./state.js" */

/** In CSS pixels. A smaller cell could not be tapped, or its numbers read. */
const LEAST_CELL = 22;
/** Further back in a long queue, tags would only hide the board. */
const MOST_TAGS = 60;

/** @param {RunState} state @param {string} part */
const cellsIn = (state, part) => state.all(part).flatMap(({ cell }) => (cell ? [cell] : []));

/** @param {Grid} grid @param {RunState} state @param {number[]} fish */
function drawNumbers(grid, state, fish) {
  for (const { key, value, cell: [row, col] = [0, 0] } of state.all("number")) {
    const text = value.length > 4 ? `${value.slice(0, 3)}…` : value;
    const [x, y] = [100 * col, 100 * row];
    if (grid.roomy)
      write(grid.pen, text, colour("accent"), x - 28, y - 33, Math.max(22, grid.units(11)));
    else if (fish[key] === 0) write(grid.pen, text, colour("accent"), x, y, grid.units(11));
  }
}

/**
 * @param {Grid} grid @param {Core} core @param {RunState} state
 * @param {{asked?: Cell, trueShark?: Cell}} marks
 */
export function drawStep(grid, core, state, { asked, trueShark }) {
  const fish = state.all("fish").map(({ value }) => Number(value));
  const [shark] = cellsIn(state, "shark");
  const [size] = state.all("size").map(({ value }) => Number(value));
  const { judged, from } = state.step;
  grid.begin(Math.sqrt(fish.length), LEAST_CELL);
  for (const cell of cellsIn(state, "mark")) grid.shade(cell, "ring", 0.3);
  for (const cell of cellsIn(state, "number")) grid.shade(cell, "ring", 0.14);
  if (from && judged) grid.drawRoute([from, judged], "target");
  grid.drawFish(fish, core.kinds(size ?? 2));
  if (trueShark) {
    const { pen } = grid;
    pen.strokeStyle = colour("food");
    pen.lineWidth = Math.max(7, grid.units(3));
    pen.beginPath();
    pen.arc(100 * trueShark[1], 100 * trueShark[0], 38, 0, 2 * Math.PI);
    pen.stroke();
  }
  if (shark) grid.drawShark(shark, size);
  // A 9 that its board still holds would be hidden under the shark.
  const nine = state
    .all("fish")
    .find(({ value, cell }) => value === "9" && `${cell}` === `${shark}`);
  if (nine && shark)
    write(grid.pen, 9, colour("bad"), 100 * shark[1] - 34, 100 * shark[0] + 32, 26);
  drawNumbers(grid, state, fish);
  for (const { cell } of state.items("candidate") ?? []) if (cell) grid.frame(cell, "food", true);
  if (state.search.chosen && state.meals === state.search.meals) grid.drawStar(state.search.chosen);
  if (judged) grid.frame(judged, "target");
  if (asked) grid.frame(asked, "accent", true);
  // From the back, so that a cell which is there twice shows its first place.
  const queue = [...(state.items("queue") ?? []).slice(0, MOST_TAGS).entries()];
  for (const [i, { cell }] of queue.reverse()) if (cell) grid.tag(cell, i + 1);
  grid.keepInSight(judged ?? asked ?? shark ?? [0, 0]);
}
