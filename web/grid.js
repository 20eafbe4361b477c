// A canvas with a board's cells on it. In what is drawn, a cell is 100 units wide, and (0, 0) is
// the middle of the first.
import { colour, dot, drawShark, penOf, sprite, write } from "./sprites.js";

/** @import {Cell} from "./core.js" */

export class Grid {
  /** The side of the square that it may fill, in CSS pixels. */
  room = 0;
  /** These two in device pixels. */
  cell = 1;
  margin = 0;

  /** @param {HTMLCanvasElement} canvas @param {() => void} redraw */
  constructor(canvas, redraw) {
    this.canvas = canvas;
    this.frameElement = /** @type {HTMLElement} */ (canvas.parentElement);
    this.pen = penOf(canvas);
    new ResizeObserver(([{ contentRect }]) => {
      this.room = Math.min(contentRect.width, contentRect.height);
      if (this.room > 0) redraw();
    }).observe(this.frameElement);
  }

  /** Whether a cell has room for a number beside its fish. */
  get roomy() {
    return this.cell > 40 * devicePixelRatio;
  }

  /** So many CSS pixels, in the units of the drawing. @param {number} pixels */
  units(pixels) {
    return (100 * pixels * devicePixelRatio) / this.cell;
  }

  /** The cell under a pointer, which may be off the board. @param {MouseEvent} event @returns {Cell} */
  cellAt({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const index = (/** @type {number} */ offset) =>
      Math.floor(((offset * this.canvas.width) / box.width - this.margin) / this.cell);
    return [index(clientY - box.top), index(clientX - box.left)];
  }

  /**
   * Starts a picture. Whole device pixels for each cell keep it sharp.
   * @param {number} n @param {number} [leastCell] in CSS pixels. If that does not fit, it scrolls
   */
  begin(n, leastCell = 2) {
    const { canvas } = this;
    const margin = Math.min(Math.max(this.room / Math.max(16, n + 3), 14), 22);
    this.margin = Math.round(margin * devicePixelRatio);
    const fitting = (this.room * devicePixelRatio - this.margin) / n;
    this.cell = Math.floor(
      Math.max(leastCell * devicePixelRatio, Math.min(fitting, 170 * devicePixelRatio)),
    );
    const side = this.margin + n * this.cell;
    if (canvas.width !== side || canvas.height !== side) {
      canvas.width = canvas.height = side;
      canvas.style.width = canvas.style.height = `${side / devicePixelRatio}px`;
    }
    this.drawWater(n);
  }

  /** Scrolls to the cell, if it is out of sight. @param {Cell} cell */
  keepInSight([row, col]) {
    if (this.canvas.width <= this.room * devicePixelRatio) return;
    const { frameElement } = this;
    const scrolled = (/** @type {number} */ index, /** @type {number} */ from) => {
      const at = (this.margin + (index + 0.5) * this.cell) / devicePixelRatio;
      return Math.abs(at - from - this.room / 2) > 0.4 * this.room ? at - this.room / 2 : from;
    };
    frameElement.scrollTo(
      scrolled(col, frameElement.scrollLeft),
      scrolled(row, frameElement.scrollTop),
    );
  }

  /** With the row and column numbers. @param {number} n */
  drawWater(n) {
    const { pen, cell, margin } = this;
    pen.resetTransform();
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    for (let i = 0; i < n; i += cell > 0.8 * margin ? 1 : 5) {
      write(pen, i, colour("soft"), margin + (i + 0.5) * cell, 0.45 * margin, 0.55 * margin);
      write(pen, i, colour("soft"), 0.45 * margin, margin + (i + 0.5) * cell, 0.55 * margin);
    }
    pen.setTransform(cell / 100, 0, 0, cell / 100, margin + cell / 2, margin + cell / 2);
    pen.fillStyle = colour("water");
    pen.fillRect(-50, -50, 100 * n, 100 * n);
    pen.fillStyle = colour("water-2");
    for (let row = 0; row < n; row++) {
      for (let col = row % 2; col < n; col += 2)
        pen.fillRect(100 * col - 50, 100 * row - 50, 100, 100);
    }
  }

  /** @param {Cell} cell @param {string} ink @param {number} strength from 0 to 1 */
  shade([row, col], ink, strength) {
    const { pen } = this;
    pen.globalAlpha = strength;
    pen.fillStyle = colour(ink);
    pen.fillRect(100 * col - 48, 100 * row - 48, 96, 96);
    pen.globalAlpha = 1;
  }

  /**
   * Pixel for pixel, as copying is much quicker than scaling.
   * @param {number[]} fish row by row @param {string} kinds see Core.kinds()
   */
  drawFish(fish, kinds) {
    const { pen, cell, margin } = this;
    const n = Math.sqrt(fish.length);
    const pictures = Array.from(kinds, (kind, size) => sprite(size, kind, cell));
    pen.save();
    pen.resetTransform();
    fish.forEach((size, i) => {
      if (size > 0 && size in pictures)
        pen.drawImage(pictures[size], margin + cell * (i % n), margin + cell * Math.floor(i / n));
    });
    pen.restore();
  }

  /** @param {Cell[]} cells @param {string} ink */
  drawRoute(cells, ink) {
    const { pen } = this;
    pen.strokeStyle = colour(ink);
    pen.lineWidth = 8;
    pen.lineCap = pen.lineJoin = "round";
    pen.beginPath();
    for (const [row, col] of cells) pen.lineTo(100 * col, 100 * row);
    pen.stroke();
  }

  /** @param {Cell} cell @param {string} ink */
  frame([row, col], ink, isDashed = false) {
    const { pen } = this;
    pen.strokeStyle = colour(ink);
    pen.lineWidth = Math.max(5, this.units(2));
    pen.lineCap = "butt";
    pen.setLineDash(isDashed ? [Math.max(12, this.units(4))] : []);
    pen.beginPath();
    pen.roundRect(100 * col - 46, 100 * row - 46, 92, 92, 16);
    pen.stroke();
    pen.setLineDash([]);
  }

  /** In the cell's bottom left corner. @param {Cell} cell */
  drawStar([row, col]) {
    write(
      this.pen,
      "★",
      colour("bad"),
      100 * col - 30,
      100 * row + 30,
      Math.max(30, this.units(13)),
    );
  }

  /** A number on a tag, in the cell's top right corner. @param {Cell} cell @param {number} number */
  tag([row, col], number) {
    const { pen } = this;
    const height = Math.max(19, this.units(11));
    const width = Math.min(100, height * (0.3 + 0.62 * String(number).length));
    const [left, top] = [100 * col + 50 - width, 100 * row - 50];
    pen.fillStyle = colour("text");
    pen.beginPath();
    pen.roundRect(left, top, width, 1.05 * height, height / 4);
    pen.fill();
    write(pen, number, colour("card"), left + width / 2, top + 0.525 * height, height);
  }

  /** @param {Cell} cell @param {number | undefined} size if it is known */
  drawShark([row, col], size, heading = 0) {
    const { pen } = this;
    pen.save();
    pen.translate(100 * col, 100 * row);
    if (!this.roomy) {
      dot(pen, colour("card"), 0, 0, 62); // So that it is found at a glance among hundreds of fish.
      pen.strokeStyle = colour("shark");
      pen.lineWidth = 7;
      pen.stroke();
    }
    drawShark(pen, Math.max(0, size ?? 2), heading);
    if (size !== undefined) {
      dot(pen, "#fff", 30, 31, 18);
      dot(pen, "#12386e", 30, 31, 15.5);
      write(pen, size, "#fff", 30, 31, size > 9 ? 17 : 22);
    }
    pen.restore();
  }

  /** A whole board, before the hunt. @param {string} board @param {import("./core.js").Core} core */
  drawBoard(board, core) {
    const { n, fish, shark } = cellsOf(board);
    this.begin(n);
    this.drawFish(fish, core.kinds(FIRST_SIZE));
    this.drawShark(shark, FIRST_SIZE);
  }
}

export const FIRST_SIZE = 2;

/** @param {string} board */
export function cellsOf(board) {
  const digits = board.replaceAll("/", "");
  const [n, nine] = [Math.sqrt(digits.length), digits.indexOf("9")];
  const shark = /** @type {Cell} */ ([Math.floor(nine / n), nine % n]);
  return { n, shark, fish: Array.from(digits.replace("9", "0"), Number) };
}
