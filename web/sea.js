// Draws one moment of a hunt on a canvas, layer by layer. Inside the grid a cell is 100 units wide.
import { colour, dot, drawShark, penOf, sprite, write } from "./sprites.js";

/** @import {Cell, Look} from "./core.js" */
/** @import {Reel, Scene} from "./reel.js" */

/**
 * @typedef {object} Picture
 * @property {Reel} reel
 * @property {Scene} scene
 * @property {string} kinds for each size of fish, whether it is food, passable or a wall
 * @property {Look} [look] what the shark saw when it chose its next fish
 * @property {number} spread how far its search has got, from 0 to 1
 * @property {{search: boolean, ties: boolean, route: boolean, order: boolean}} layers
 * @property {string} ink the colour of the route
 * @property {boolean} editing
 * @property {Cell} [cursor]
 */

export class Sea {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = penOf(canvas);
    this.room = 0; // The side of the square that it may fill, in CSS pixels.
    this.cell = 1; // These two in device pixels.
    this.margin = 0;
  }

  /** Whether a cell has room for a number beside its fish. */
  get roomy() {
    return this.cell > 40 * devicePixelRatio;
  }

  get hasRoomForNumbers() {
    return this.cell >= 14 * devicePixelRatio;
  }

  /** The cell under a pointer, which may be off the board. @param {MouseEvent} event @returns {Cell} */
  cellAt({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const index = (/** @type {number} */ offset) =>
      Math.floor(((offset * this.canvas.width) / box.width - this.margin) / this.cell);
    return [index(clientY - box.top), index(clientX - box.left)];
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { reel, scene, look, layers, spread } = picture;
    this.fit(reel.n);
    this.drawWater(reel.n);
    if (look && layers.search) this.drawSearch(picture, look);
    if (scene.next && layers.route && spread === 1)
      this.drawRoute(
        [scene.shark, ...scene.next.path.slice(Math.floor(scene.step) + 1)],
        picture.ink,
      );
    if (layers.order && !this.hasRoomForNumbers)
      this.drawRoute(
        reel.meals.flatMap((meal) => meal.path),
        "ring",
      );
    this.drawFish(picture);
    if (spread === 1) {
      if (look && layers.ties)
        for (const cell of look.tied.slice(1)) this.frame(cell, "target", [11, 12]);
      if (scene.next && (layers.ties || layers.route))
        this.frame([scene.next.row, scene.next.col], picture.ink, []);
    }
    if (layers.order) this.drawOrder(picture);
    this.drawHunter(picture);
    if (picture.cursor) this.frame(picture.cursor, "accent", []);
  }

  /** Whole device pixels for each cell keep the grid sharp. @param {number} n */
  fit(n) {
    const { canvas } = this;
    this.margin = Math.round(Math.min(this.room / 16, 22) * devicePixelRatio);
    this.cell = Math.max(
      2,
      Math.floor(
        Math.min((this.room * devicePixelRatio - this.margin) / n, 170 * devicePixelRatio),
      ),
    );
    const side = this.margin + n * this.cell;
    if (canvas.width !== side || canvas.height !== side) {
      canvas.width = canvas.height = side;
      canvas.style.width = canvas.style.height = `${side / devicePixelRatio}px`;
    }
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

  /** The last search of a hunt finds nothing, and so covers all that it can reach. @param {Picture} picture @param {Look} look */
  drawSearch({ reel, scene, spread, layers }, { distances }) {
    const { pen } = this;
    const front = Math.ceil(spread * (scene.next?.distance ?? Math.max(...distances.map(Number))));
    distances.forEach((distance, i) => {
      if (distance === null || distance > front) return;
      const [x, y] = [100 * (i % reel.n), 100 * Math.floor(i / reel.n)];
      pen.globalAlpha = 0.08 + (distance === front ? 0.26 : (0.14 * distance) / front);
      pen.fillStyle = colour("ring");
      pen.fillRect(x - 48, y - 48, 96, 96);
      pen.globalAlpha = 1;
      if (distance > 0 && this.roomy) write(pen, distance, colour("accent"), x - 31, y - 33, 19);
      else if (
        distance > 0 &&
        scene.fish[i] === 0 &&
        !layers.order &&
        this.cell > 14 * devicePixelRatio
      )
        write(pen, distance, colour("accent"), x, y, 42);
    });
  }

  /** Pixel for pixel, as copying is much quicker than scaling. @param {Picture} picture */
  drawFish({ reel: { n }, scene, kinds }) {
    const { pen, cell, margin } = this;
    const pictures = Array.from(kinds, (kind, fish) => sprite(fish, kind, cell));
    pen.save();
    pen.resetTransform();
    scene.fish.forEach((fish, i) => {
      if (fish > 0)
        pen.drawImage(pictures[fish], margin + cell * (i % n), margin + cell * Math.floor(i / n));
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

  /** @param {Cell} cell @param {string} ink @param {number[]} dashes */
  frame([row, col], ink, dashes) {
    const { pen } = this;
    pen.strokeStyle = colour(ink);
    pen.lineWidth = Math.max(5, (200 * devicePixelRatio) / this.cell);
    pen.setLineDash(dashes);
    pen.beginPath();
    pen.roundRect(100 * col - 46, 100 * row - 46, 92, 92, 16);
    pen.stroke();
    pen.setLineDash([]);
  }

  /** In the middle of a cell that is empty by now, and on a tag where the fish still is. @param {Picture} picture */
  drawOrder({ reel, scene, editing }) {
    if (!this.hasRoomForNumbers) return;
    const { pen } = this;
    const height = Math.max(19, (850 * devicePixelRatio) / this.cell);
    const drawn = new Set();
    reel.meals.forEach(({ row, col }, i) => {
      const index = row * reel.n + col;
      if (drawn.has(index)) return;
      drawn.add(index);
      if (scene.fish[index] === 0)
        return write(pen, i + 1, colour("soft"), 100 * col, 100 * row, Math.max(34, height));
      if (editing && !this.roomy) return; // Its size matters more then.
      const width = Math.min(100, height * (0.3 + 0.62 * String(i + 1).length));
      const [left, top] = [100 * col + 50 - width, 100 * row - 50];
      pen.fillStyle = colour("text");
      pen.beginPath();
      pen.roundRect(left, top, width, 1.05 * height, height / 4);
      pen.fill();
      write(pen, i + 1, colour("card"), left + width / 2, top + 0.525 * height, height);
    });
  }

  /** The shark with its size, and bubbles while it finishes a meal. @param {Picture} picture */
  drawHunter({ scene, spread }) {
    const { pen } = this;
    pen.translate(100 * scene.shark[1], 100 * scene.shark[0]);
    if (scene.count > 0 && spread < 1) {
      const reach = scene.eaten === 0 ? 110 : 45;
      pen.globalAlpha = 1 - spread;
      for (let i = 0; i < 8; i++)
        dot(
          pen,
          colour("food"),
          (25 + reach * spread) * Math.cos(0.785 * i),
          (25 + reach * spread) * Math.sin(0.785 * i),
          reach / 9,
        );
      pen.globalAlpha = 1;
    }
    if (!this.roomy) {
      dot(pen, colour("card"), 0, 0, 62); // So that it is found at a glance among hundreds of fish.
      pen.strokeStyle = colour("shark");
      pen.lineWidth = 7;
      pen.stroke();
    }
    drawShark(pen, scene.size, scene.heading);
    dot(pen, "#fff", 30, 31, 18);
    dot(pen, "#12386e", 30, 31, 15.5);
    write(pen, scene.size, "#fff", 30, 31, scene.size > 9 ? 17 : 22);
  }
}
