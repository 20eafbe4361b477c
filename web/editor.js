// Every way of changing the board: brushes, keys, its size, text and the generator, with undo.
import { byId, find, make, setLabel, setMessage, setText, takesKeys } from "./dom.js";
import { drawIcon } from "./sprites.js";

/** @import {Cell, Core} from "./core.js" */

const SHARK = 9;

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
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  brush = 1;
  /** @type {Cell} */
  cursor = [0, 0];
  showsCursor = false;
  byFinger = false;
  /** The text box holds something that is no board. */
  isBroken = false;
  /** @type {{before: string, digit: number, last: Cell} | undefined} */
  stroke;

  /**
   * @param {Core} core @param {import("./sea.js").Sea} sea @param {string} board
   * @param {{changed(): void, settled(): void, redraw(): void}} on `settled` comes when a change is complete
   */
  constructor(core, sea, board, on) {
    this.core = core;
    this.sea = sea;
    this.board = board;
    this.on = on;
    this.text = find("#text", HTMLTextAreaElement);
    this.size = find("#size", HTMLInputElement);
    this.family = find("#family", HTMLSelectElement);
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

    byId("undo").onclick = () => this.travel(this.past, this.future);
    byId("redo").onclick = () => this.travel(this.future, this.past);
    byId("clear").onclick = () => this.change(this.board.replace(/[1-8]/g, "0"));
    byId("generate").onclick = this.family.onchange = () =>
      this.change(core.ask("generate", this.family.value, this.n, Math.floor(Math.random() * 1e9)));
    this.size.onchange = () =>
      this.change(
        resized(
          this.board,
          Math.max(2, Math.min(Math.round(this.size.valueAsNumber) || this.n, core.maxSize)),
        ),
      );
    this.text.oninput = () => this.readText();
    // A finger that moves is scrolling or zooming, and the browser then sends no click.
    sea.canvas.onpointerdown = (event) => {
      this.byFinger = event.pointerType === "touch";
      if (!this.byFinger && this.beginStroke(event)) sea.canvas.setPointerCapture(event.pointerId);
    };
    sea.canvas.onclick = (event) => this.byFinger && this.beginStroke(event) && this.endStroke();
    sea.canvas.onpointermove = (event) => this.continueStroke(sea.cellAt(event));
    sea.canvas.onlostpointercapture = () => this.endStroke();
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
    this.showFields(!byId("text-error").hidden);
  }

  /** @param {boolean} keepText */
  showFields(keepText) {
    this.size.valueAsNumber = this.n;
    byId("undo").toggleAttribute("disabled", this.past.length === 0);
    byId("redo").toggleAttribute("disabled", this.future.length === 0);
    if (!keepText) this.text.value = this.core.ask("text", this.board);
    const read = keepText ? this.core.read(this.text.value) : { board: this.board, error: "" };
    this.isBroken = !read.board;
    setMessage("text-error", read.error);
    if (read.error) byId("text-error").scrollIntoView({ block: "nearest" });
    byId("copy").toggleAttribute("disabled", this.isBroken);
    this.on.redraw();
  }

  /** @param {number} digit */
  choose(digit) {
    this.brush = digit;
    for (const button of this.brushes)
      button.setAttribute("aria-pressed", String(button.value === String(digit)));
  }

  /** @param {string} board */
  show(board) {
    if (board === this.board) return;
    this.board = board;
    this.on.changed();
  }

  /** One step of undo. @param {string} board @param {{before?: string, keepText?: boolean, settles?: boolean}} [options] */
  change(board, { before = this.board, keepText = false, settles = true } = {}) {
    if (board !== before) {
      this.past.push(before);
      this.future.length = 0;
    }
    this.show(board);
    this.showFields(keepText);
    if (board !== before && settles) this.on.settled();
  }

  /** @param {string[]} from @param {string[]} to */
  travel(from, to) {
    const board = from.pop();
    if (board === undefined) return;
    to.push(this.board);
    this.show(board);
    this.showFields(false);
    this.on.settled();
  }

  /** Text that cannot be read stays where it is, and so does the board. */
  readText() {
    const { board } = this.core.read(this.text.value);
    this.change(board || this.board, { keepText: true });
  }

  /** False if it begins none. @param {MouseEvent} event */
  beginStroke(event) {
    if (document.body.dataset.mode !== "edit" || event.button !== 0 || this.stroke) return false;
    this.sea.canvas.focus({ preventScroll: true }); // A size that was being typed takes effect.
    const cell = this.sea.cellAt(event);
    const onShark = this.board.split("/")[cell[0]]?.[cell[1]] === "9";
    this.showsCursor = false;
    this.stroke = { before: this.board, digit: onShark ? SHARK : this.brush, last: cell };
    this.continueStroke(cell);
    return true;
  }

  /** A dragged shark leaves the cells it crosses alone. A fast brush skips none. @param {Cell} cell */
  continueStroke(cell) {
    if (!this.stroke) return;
    const { before, digit, last } = this.stroke;
    this.stroke.last = cell;
    if (digit === SHARK) return this.show(painted(before, cell, SHARK));
    const steps = Math.max(1, Math.abs(cell[0] - last[0]), Math.abs(cell[1] - last[1]));
    let { board } = this;
    for (let i = 1; i <= steps; i++) {
      const between = (/** @type {0 | 1} */ axis) =>
        Math.round(last[axis] + ((cell[axis] - last[axis]) * i) / steps);
      board = painted(board, [between(0), between(1)], digit);
    }
    this.show(board);
  }

  endStroke() {
    if (this.stroke) this.change(this.board, { before: this.stroke.before });
    this.stroke = undefined;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const withControl = event.ctrlKey || event.metaKey;
    if (withControl && /^Key[ZY]$/.test(event.code) && event.target !== this.text) {
      event.preventDefault(); // The browser would undo the last typing as well.
      byId(event.shiftKey || event.code === "KeyY" ? "redo" : "undo").click();
    }
    if (withControl || takesKeys(event.target)) return;
    const move = { ArrowUp: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowDown: [1, 0] }[
      event.key
    ];
    const digit = /^\d$/.test(event.key) ? Number(event.key) : undefined;
    if (!move && digit === undefined) return;
    event.preventDefault();
    const moved = (/** @type {0 | 1} */ axis) =>
      Math.max(0, Math.min(this.cursor[axis] + (move?.[axis] ?? 0), this.n - 1));
    this.cursor = [moved(0), moved(1)];
    this.showsCursor ||= move !== undefined;
    if (digit !== undefined) this.choose(digit);
    const board =
      digit !== undefined && this.showsCursor
        ? painted(this.board, this.cursor, digit)
        : this.board;
    if (board === this.board) this.on.redraw();
    else this.change(board);
  }

  /** What is under the cursor, or else how to edit. */
  describe() {
    const digit = this.board.split("/")[this.cursor[0]]?.[this.cursor[1]];
    return this.showsCursor && digit
      ? this.core.say("page.cursor", ...this.cursor, this.nameOf(Number(digit)))
      : this.core.say("page.edit-help");
  }
}
