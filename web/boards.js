// The one owner of the user's board, its text and their undo history, which outlast a reload.
// A board that the page shows of its own accord is only visited, and replaces none of that.
import { recall, remember } from "./storage.js";

/** `text` is what was typed or pasted. If it is no board, `board` is the last that was. */
/** @typedef {{board: string, text?: string}} Draft */

const MOST_SAVED_STEPS = 100;

export class Boards {
  /** @type {Draft | undefined} */
  mine;
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /** @type {string | undefined} */
  visited;
  /** What a stroke that is not finished has made of it. @type {string | undefined} */
  preview;

  /** @param {string} visited */
  constructor(visited) {
    Object.assign(this, JSON.parse(recall("boards", "sessionStorage") ?? "{}"), { visited });
  }

  /** @returns {Draft} */
  get shown() {
    const board = this.preview ?? this.visited;
    return board === undefined && this.mine ? this.mine : { board: board ?? "" };
  }

  get isAwayFromMine() {
    return (
      this.mine !== undefined && this.visited !== undefined && this.visited !== this.mine.board
    );
  }

  /** Undefined returns to the user's own. @param {string | undefined} board */
  visit(board) {
    if (board !== undefined || this.mine) this.visited = board;
  }

  /** One step of undo, unless it `continues` the last. @param {Draft} draft */
  edit(draft, continues = false) {
    this.preview = undefined;
    const { board, text } = this.shown;
    if (draft.board === board && draft.text === text) return;
    if (this.mine && (!continues || this.visited !== undefined)) this.past.push(this.mine);
    if (this.visited !== undefined && this.visited !== this.mine?.board) this.past.push({ board });
    this.future = [];
    this.keep(draft);
  }

  /** Makes it the user's own, as a link or the page's file does. @param {string} board */
  adopt(board) {
    if (this.mine && this.mine.board !== board) this.past.push(this.mine);
    this.keep(this.mine?.board === board ? this.mine : { board });
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** @param {Draft[]} from @param {Draft[]} to */
  travel(from, to) {
    const draft = from.pop();
    if (!draft) return;
    if (this.mine) to.push(this.mine);
    this.keep(draft);
  }

  /** @param {Draft} mine */
  keep(mine) {
    [this.mine, this.visited] = [mine, undefined];
    const [past, future] = [this.past, this.future].map((list) => list.slice(-MOST_SAVED_STEPS));
    remember("boards", JSON.stringify({ mine, past, future }), "sessionStorage");
  }
}
