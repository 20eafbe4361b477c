// Draws one moment of a hunt, layer by layer.
import { colour, dot, write } from "./sprites.js";

/** @import {Cell, Look} from "./core.js" */
/** @import {Grid} from "./grid.js" */
/** @import {Playback, Scene} from "./playback.js" */

/**
 * @typedef {object} Picture
 * @property {Playback} playback
 * @property {Scene} scene
 * @property {string} kinds for each size of fish, whether it is food, passable or a wall
 * @property {Look} [look] what the shark saw when it chose its next fish
 * @property {number} spread how far its search has got, from 0 to 1
 * @property {{search: boolean, ties: boolean, route: boolean, order: boolean}} layers
 * @property {string} ink the colour of the route
 * @property {boolean} editing
 * @property {Cell} [cursor]
 */

/** In CSS pixels. On a smaller cell, a meal's number could not be read. */
const CELL_FOR_NUMBERS = 28;

/** The last search of a hunt finds nothing, and so covers all that it can reach. @param {Grid} grid @param {Picture} picture @param {Look} look */
function drawSearch(grid, { playback: { n }, scene, spread, layers }, { distances }) {
  const front = Math.ceil(spread * (scene.next?.distance ?? Math.max(...distances.map(Number))));
  distances.forEach((distance, i) => {
    if (distance === null || distance > front) return;
    const [row, col] = [Math.floor(i / n), i % n];
    grid.shade([row, col], "ring", 0.08 + (distance === front ? 0.26 : (0.14 * distance) / front));
    if (distance === 0) return;
    const [x, y] = [100 * col, 100 * row];
    if (grid.roomy) write(grid.pen, distance, colour("accent"), x - 31, y - 33, 19);
    else if (scene.fish[i] === 0 && !layers.order && grid.units(14) < 100)
      write(grid.pen, distance, colour("accent"), x, y, 42);
  });
}

/** In the middle of a cell that is empty by now, and on a tag where the fish still is. @param {Grid} grid @param {Picture} picture */
function drawOrder(grid, { playback, scene, editing }) {
  if (editing && !grid.roomy) return; // A fish's size matters more then.
  const drawn = new Set();
  playback.meals.forEach(({ row, col }, i) => {
    const index = row * playback.n + col;
    if (drawn.has(index)) return;
    drawn.add(index);
    if (scene.fish[index] !== 0) grid.tag([row, col], i + 1);
    else write(grid.pen, i + 1, colour("soft"), 100 * col, 100 * row, Math.max(34, grid.units(11)));
  });
}

/** Around a shark that is finishing a meal. @param {Grid} grid @param {Picture} picture */
function drawBubbles({ pen }, { scene, spread }) {
  const reach = scene.eaten === 0 ? 110 : 45;
  const [y, x, radius] = [100 * scene.shark[0], 100 * scene.shark[1], 25 + reach * spread];
  pen.globalAlpha = 1 - spread;
  for (let angle = 0; angle < 6; angle += Math.PI / 4)
    dot(pen, colour("food"), x + radius * Math.cos(angle), y + radius * Math.sin(angle), reach / 9);
  pen.globalAlpha = 1;
}

/** @param {Grid} grid @param {Picture} picture */
export function drawHunt(grid, picture) {
  const { playback, scene, look, layers, spread, ink } = picture;
  grid.begin(playback.n, layers.order && !picture.editing ? CELL_FOR_NUMBERS : undefined);
  if (look && layers.search) drawSearch(grid, picture, look);
  if (scene.next && layers.route && spread === 1)
    grid.drawRoute([scene.shark, ...scene.next.path.slice(Math.floor(scene.step) + 1)], ink);
  const chosen = spread === 1 && (layers.ties || layers.route) ? scene.next : undefined;
  if (chosen) grid.shade([chosen.row, chosen.col], ink, grid.roomy ? 0.15 : 0.6);
  grid.drawFish(scene.fish, picture.kinds);
  if (spread === 1 && look && layers.ties)
    for (const cell of look.tied.slice(1)) grid.frame(cell, "accent", true);
  if (chosen) grid.frame([chosen.row, chosen.col], ink);
  if (picture.cursor) grid.frame(picture.cursor, "accent");
  if (layers.order) drawOrder(grid, picture);
  if (scene.count > 0 && spread < 1) drawBubbles(grid, picture);
  grid.drawShark(scene.shark, scene.size, scene.heading);
  grid.keepInSight(scene.shark);
}
