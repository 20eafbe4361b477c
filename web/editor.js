// Changing the board by brushes, keys, its size and the generator.
import { byId, find, make, setLabel, setText, takesKeys } from "./dom.js";
import { drawIcon } from "./sprites.js";

/** @import {Cell, Core} from "./core.js" */

const SHARK = 9;

/** Edit has them by the board, and Check by the text. @param {"undo" | "redo"} act */
const buttonsTo = (act) => document.querySelectorAll(/** @type {"button"} */ (`button.${act}`));

/** The shark is moved, and never painted over. @param {string} board @param {Cell} cell @param {number} digit */
function painted(board, [row, col], digit) {
  const n = board.indexOf("/");
  const at = row * (n + 1) + col;
  if (Math.min(row, col) < 0 || Math.max(row, col) >= n || board[at] === "9") return board;
  const base = digit === SHARK ? board.replace("9", "0") : board;
  return base.slice(0, at) + digit + base.slice(at + 1);
}

/** Keeps the top left. A shark that falls off comes back at the nearest cell. @param {string} board @param {number} n */
function resized(board, n) {
  const rows = board.split("/");
  const kept = Array.from({ length: n }, (_, row) =>
    (rows[row] ?? "").slice(0, n).padEnd(n, "0"),
  ).join("/");
  const row = rows.findIndex((digits) => digits.includes("9"));
  return painted(kept, [Math.min(row, n - 1), Math.min(rows[row].indexOf("9"), n - 1)], SHARK);
}

export class Editor {
  size = find("#size", HTMLInputElement);
  family = find("#family", HTMLSelectElement);
  brush = 1;
  /** @type {Cell} */
  cursor = [0, 0];
  usesKeys = false;
  /** A finger that moves is scrolling or zooming, so it paints only when it is lifted in place. */
  waitsForTap = false;
  /** @type {{before: string, digit: number, last: Cell} | undefined} */
  stroke;
  /** Sizes in a row are all cut from one board, so down and up again loses nothing. */
  resizing = { from: "", result: "" };

  /**
   * @param {Core} core @param {import("./boards.js").Boards} boards
   * @param {import("./grid.js").Grid} grid
   * @param {{changed(): void, previewed(): void}} on
   */
  constructor(core, boards, grid, on) {
    this.core = core;
    this.boards = boards;
    this.grid = grid;
    this.on = on;
    this.size.max = String(core.maxSize);
    this.family.append(...core.families.map((name) => new Option(name, name)));
    this.brushes = [1, 2, 3, 4, 5, 6, 7, 8, 0, SHARK].map((digit) => {
      const button = Object.assign(make("button"), {
        value: String(digit),
        onclick: () => this.choose(digit),
      });
      button.append(make("canvas"));
      return button;
    });
    byId("brushes").append(...this.brushes);
    this.choose(1);

    for (const button of buttonsTo("undo")) button.onclick = () => (boards.undo(), on.changed());
    for (const button of buttonsTo("redo")) button.onclick = () => (boards.redo(), on.changed());
    byId("clear").onclick = () => this.change(this.board.replace(/[1-8]/g, "0"));
    byId("generate").onclick = this.family.onchange = () => {
      const seed = Math.floor(Math.random() * 1e9);
      this.change(core.ask("generate", { family: this.family.value, size: this.n, seed }).text);
    };
    // At once, so that the board does not change under the next click.
    this.size.oninput = () =>
      this.size.value && this.size.validity.valid && this.resize(this.size.valueAsNumber);
    this.size.onchange = () => this.resize(Math.round(this.size.valueAsNumber) || this.n);
    this.listenToPointer(grid.canvas);
  }

  /** @param {HTMLCanvasElement} canvas */
  listenToPointer(canvas) {
    canvas.onpointerdown = (event) => {
      this.waitsForTap = false;
      if (!this.isActive || event.button !== 0 || this.stroke) return;
      canvas.focus({ preventScroll: true });
      this.waitsForTap = event.pointerType === "touch" && !this.isOnShark(event);
      if (this.waitsForTap) return;
      this.beginStroke(event);
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onclick = (event) => {
      if (!this.waitsForTap) return;
      this.beginStroke(event);
      this.endStroke();
    };
    canvas.onpointermove = (event) => this.continueStroke(this.grid.cellAt(event));
    canvas.onlostpointercapture = () => this.endStroke();
    // Or the browser would take a finger that drags the shark for one that scrolls.
    canvas.addEventListener("touchstart", (event) => this.stroke && event.preventDefault(), {
      passive: false,
    });
  }

  get isActive() {
    return document.body.dataset.mode === "edit";
  }

  get board() {
    return this.boards.shown.board;
  }

  get n() {
    return this.board.indexOf("/");
  }

  /** @param {number} digit */
  nameOf(digit) {
    return digit === 0
      ? this.core.say("page.water")
      : digit === SHARK
        ? this.core.say("page.shark")
        : this.core.say("page.fish", digit);
  }

  /** For a new language or theme. @param {string} kinds */
  relabel(kinds) {
    setText(byId("size-label"), this.core.say("page.size", this.core.maxSize));
    for (const option of this.family.options)
      Object.assign(option, {
        text: this.core.say(`family-title.${option.value}`),
        title: this.core.say(`family.${option.value}`),
      });
    for (const button of this.brushes) {
      const digit = Number(button.value);
      setLabel(button, this.nameOf(digit));
      drawIcon(
        find("canvas", HTMLCanvasElement, button),
        digit,
        digit === SHARK ? "" : kinds[digit],
      );
    }
  }

  show() {
    this.size.valueAsNumber = this.n;
    this.moveCursor(this.cursor);
    for (const button of buttonsTo("undo")) button.disabled = this.boards.past.length === 0;
    for (const button of buttonsTo("redo")) button.disabled = this.boards.future.length === 0;
  }

  /** To the nearest cell of the board. @param {number[]} cell */
  moveCursor(cell) {
    const [row, col] = cell.map((index) => Math.max(0, Math.min(index, this.n - 1)));
    this.cursor = [row, col];
  }

  /** @param {number} digit */
  choose(digit) {
    this.brush = digit;
    for (const button of this.brushes)
      button.setAttribute("aria-pressed", String(button.value === String(digit)));
  }

  /** @param {string} board */
  change(board, continues = false) {
    this.boards.edit({ board }, continues);
    this.on.changed();
  }

  /** @param {number} n */
  resize(n) {
    const continues = this.board === this.resizing.result;
    const from = continues ? this.resizing.from : this.board;
    this.resizing = { from, result: resized(from, Math.max(2, Math.min(n, this.core.maxSize))) };
    this.change(this.resizing.result, continues);
  }

  /** @param {MouseEvent} event */
  isOnShark(event) {
    const [row, col] = this.grid.cellAt(event);
    return this.board.split("/")[row]?.[col] === "9";
  }

  /** @param {MouseEvent} event */
  beginStroke(event) {
    const last = this.grid.cellAt(event);
    this.usesKeys = false;
    this.stroke = { before: this.board, digit: this.isOnShark(event) ? SHARK : this.brush, last };
    this.continueStroke(last);
  }

  /** A dragged shark leaves the cells it crosses alone. A fast brush skips none. @param {Cell} cell */
  continueStroke(cell) {
    if (!this.stroke) return;
    const { before, digit, last } = this.stroke;
    this.stroke.last = cell;
    this.moveCursor(cell);
    const steps = Math.max(1, Math.abs(cell[0] - last[0]), Math.abs(cell[1] - last[1]));
    let { board } = this;
    for (let i = 1; i <= steps; i++) {
      const between = (/** @type {0 | 1} */ axis) =>
        Math.round(last[axis] + ((cell[axis] - last[axis]) * i) / steps);
      board = painted(digit === SHARK ? before : board, [between(0), between(1)], digit);
    }
    if (board === this.board) return;
    this.boards.preview = board;
    this.on.previewed();
  }

  endStroke() {
    const { stroke, board } = this;
    this.stroke = this.boards.preview = undefined;
    if (stroke && board !== stroke.before) this.change(board);
    else this.on.previewed();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const withControl = event.ctrlKey || event.metaKey;
    // A German or French keyboard has Z in another place, and a Korean one may give no Latin letter.
    const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    if (withControl && /^Key[ZY]$/.test(letter)) {
      event.preventDefault(); // The browser would undo the last typing as well.
      byId(event.shiftKey || letter === "KeyY" ? "redo" : "undo").click();
    }
    if (withControl || takesKeys(event.target) || !this.isActive) return;
    const move = { ArrowUp: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowDown: [1, 0] }[
      event.key
    ];
    const digit = /^\d$/.test(event.key) ? Number(event.key) : undefined;
    if (!move && digit === undefined) return;
    event.preventDefault();
    this.moveCursor(this.cursor.map((index, axis) => index + (move?.[axis] ?? 0)));
    this.usesKeys = true;
    if (digit !== undefined) this.choose(digit);
    const board = digit !== undefined ? painted(this.board, this.cursor, digit) : this.board;
    if (board === this.board) this.on.previewed();
    else this.change(board);
  }

  /** What is under the cursor, or else how to edit. */
  describe() {
    const digit = this.board.split("/")[this.cursor[0]]?.[this.cursor[1]];
    return this.usesKeys && digit
      ? this.core.say("page.cursor", ...this.cursor, this.nameOf(Number(digit)))
      : this.core.say("page.edit-help");
  }
}
