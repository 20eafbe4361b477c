// The fish and the shark. Each is drawn around (0, 0), in a cell that is 100 units wide.

/** @typedef {CanvasRenderingContext2D} Pen */

const FISH = new Path2D(
  "M46 0C38-24 14-30-4-27-15-25-23-16-28-8L-48-24Q-41 0-48 24L-28 8C-23 16-15 25-4 27 14 30 38 24 46 0Z",
);
const SHARK = new Path2D(
  "M50 2C44-14 26-22 10-23Q2-38-14-42-10-31-13-20C-22-17-29-12-34-7Q-42-22-54-25-46-10-47 0-46 10-51 20-40 17-34 7C-22 19-4 24 10 24 30 24 45 16 50 2Z",
);
const BELLY = new Path2D("M49 5C43 17 29 24 10 24-4 24-18 20-28 12-8 9 20 2 49 5Z");
const FIN = new Path2D("M6 10Q0 28-14 33-13 20-10 10Z");
const MOUTH = new Path2D("M20 9Q33 23 45 8Z");
const TEETH = new Path2D("M22 9l3.5 5 3.5-5 3.5 6 3.5-6 3.5 5 3.5-6Z");

/** @type {Map<string, string>} */
const colours = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** A colour of the theme, from style.css. @param {string} name */
export function colour(name) {
  const value =
    colours.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  colours.set(name, value);
  return value;
}

export function forgetTheme() {
  colours.clear();
  sprites.clear();
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {Pen} */ (canvas.getContext("2d"));

/** @param {Pen} pen @param {string} fill @param {number} x @param {number} y @param {number} radius */
export function dot(pen, fill, x, y, radius) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** @param {Pen} pen @param {string | number} text @param {string} fill @param {number} x @param {number} y @param {number} height */
export function write(pen, text, fill, x, y, height) {
  pen.font = `700 ${height}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillStyle = fill;
  pen.fillText(String(text), x, y + 0.36 * height);
}

/** Food is solid, a fish that can be passed is hollow, and a wall fills its cell. @param {Pen} pen @param {number} size @param {string} kind @param {boolean} tiny */
function drawFish(pen, size, kind, tiny) {
  if (kind === "w") {
    pen.fillStyle = colour("wall");
    pen.beginPath();
    pen.roundRect(-47, -47, 94, 94, 14);
    pen.fill();
  }
  const scale = Math.min((tiny ? 0.72 : 0.5) + 0.07 * size, 0.94);
  pen.save();
  pen.scale(scale, scale * (tiny ? 1.45 : 1.15));
  pen.fillStyle = colour({ f: "food", p: "passable-fill" }[kind] ?? "wall-fish");
  pen.fill(FISH);
  if (kind === "p") {
    pen.strokeStyle = colour("passable");
    pen.lineWidth = 4 / scale;
    pen.lineJoin = "round";
    pen.stroke(FISH);
  }
  const ink = colour({ f: "on-food", p: "passable" }[kind] ?? "on-wall");
  if (!tiny) dot(pen, ink, 31, -6, 3.5);
  pen.restore();
  write(pen, size, ink, 3 * scale, 0, (tiny ? 24 : 14) + 28 * scale);
}

/** @param {Pen} pen @param {number} size @param {number} heading in radians, 0 to the right */
export function drawShark(pen, size, heading) {
  const scale = Math.min(0.76 + 0.05 * size, 1.3);
  pen.save();
  pen.rotate(heading);
  pen.scale(scale, Math.abs(heading) > 2 ? -scale : scale); // Never belly up.
  pen.strokeStyle = "#fff";
  pen.lineWidth = 5;
  pen.lineJoin = "round";
  pen.stroke(SHARK);
  const parts = /** @type {const} */ ([
    [SHARK, colour("shark")],
    [BELLY, "#f2f8ff"],
    [FIN, "#174f9f"],
    [MOUTH, "#a3243b"],
    [TEETH, "#fff"],
  ]);
  for (const [shape, fill] of parts) {
    pen.fillStyle = fill;
    pen.fill(shape);
  }
  dot(pen, "#fff", 28, -7, 7);
  dot(pen, "#10243a", 30, -7, 4);
  pen.restore();
}

/** A cell's picture, `pixels` wide. A 9 of no kind is the shark. @param {number} digit @param {string} kind @param {number} pixels */
export function sprite(digit, kind, pixels) {
  const key = `${digit}${kind}${pixels}`;
  const known = sprites.get(key);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const pen = penOf(canvas);
  pen.setTransform(pixels / 100, 0, 0, pixels / 100, pixels / 2, pixels / 2);
  if (!kind) drawShark(pen, 2, 0);
  else if (digit === 0) write(pen, "0", colour("soft"), 0, 0, 38);
  else drawFish(pen, digit, kind, pixels < 40 * devicePixelRatio);
  if (sprites.size > 200) sprites.clear();
  sprites.set(key, canvas);
  return canvas;
}

/** Fills a small canvas of its own with one cell. @param {HTMLCanvasElement} canvas @param {number} digit @param {string} kind */
export function drawIcon(canvas, digit, kind) {
  canvas.width = canvas.height = 128;
  penOf(canvas).drawImage(sprite(digit, kind, 128), 0, 0);
}
