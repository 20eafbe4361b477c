// The board as text, in a box that takes any form of it.
import { byId, find, setMessage } from "./dom.js";

/** Typing with shorter pauses than this is one step of undo. */
const PAUSE_MS = 1000;

export class BoardText {
  box = find("#text", HTMLTextAreaElement);
  lastTyped = -Infinity;

  /**
   * @param {import("./core.js").Core} core @param {import("./boards.js").Boards} boards
   * @param {() => void} changed
   */
  constructor(core, boards, changed) {
    this.core = core;
    this.boards = boards;
    this.changed = changed;
    this.box.oninput = (event) => {
      const isTyped = !/Paste|Drop|Cut/.test(Reflect.get(event, "inputType") ?? "Paste");
      this.take(this.box.value, isTyped && performance.now() < this.lastTyped + PAUSE_MS);
      this.lastTyped = isTyped ? performance.now() : -Infinity;
    };
  }

  /** Why the box holds no board, or perhaps another than was meant. */
  get error() {
    const { text } = this.boards.shown;
    return text === undefined ? "" : this.core.read(text).error;
  }

  /** The box holds something that is no board. */
  get isBroken() {
    const { text } = this.boards.shown;
    return text !== undefined && !this.core.read(text).board;
  }

  /** Text that cannot be read is kept, and so is the board. @param {string} text */
  take(text, continues = false) {
    this.boards.edit(
      { board: this.core.read(text).board || this.boards.shown.board, text },
      continues,
    );
    this.changed();
  }

  /** Only a whole board, which cannot be a part of what is there, replaces that. @param {string} text */
  takesAtCaret(text) {
    const { value, selectionStart, selectionEnd } = this.box;
    const joined = this.core.read(
      value.slice(0, selectionStart) + text + value.slice(selectionEnd),
    );
    const isOneRow = !/[\n/\]}]./s.test(text.trim());
    return isOneRow || !this.core.read(text).board || (joined.board !== "" && joined.error === "");
  }

  show() {
    const { board, text = this.core.textOf(board) } = this.boards.shown;
    if (this.box.value !== text.replace(/\r\n?/g, "\n")) this.box.value = text;
    const { error } = this;
    const isNew = byId("text-error").hidden;
    setMessage("text-error", error);
    if (error && isNew) byId("text-error").scrollIntoView({ block: "nearest" });
    for (const id of ["copy", "run-on-board"]) byId(id).toggleAttribute("disabled", this.isBroken);
  }
}
