// The C++ core, as WebAssembly. All rules, the reader and the words are on that side: entry.cpp.
import bytes from "core.wasm";
import { instantiate, readMessage, writeMessage } from "./message.js";

/** @typedef {[row: number, col: number]} Cell */
/** @typedef {{row: number, col: number, fish: number, distance: number, time: number, size: number, eaten: number, path: Cell[]}} Meal */
/** @typedef {{seconds: number, n: number, start: Cell, meals: Meal[], mistaken?: {meal: number | null, meals: Meal[]}}} Hunt */
/** @typedef {{sentence: string, tied: Cell[], distances: (number | null)[]}} Look */
/** @typedef {{size: number, quirks: string[], outcome: string, parting: string, about: string[]}} Comparison */

/** A board is text with a digit for each cell and a slash between rows, as in "19/00". */
export class Core {
  /** @type {"en" | "ko"} */
  tongue = "en";

  static async load() {
    return new Core(await instantiate(bytes));
  }

  /** @param {import("./message.js").Exports} wasm */
  constructor(wasm) {
    this.wasm = wasm;
    const [size, families, mistakes] = this.ask("names", "").split("\n");
    this.maxSize = Number(size);
    this.families = families.split(",");
    this.mistakes = mistakes.split(",");
  }

  /** @param {string} operation @param {...(string | number)} args */
  ask(operation, ...args) {
    writeMessage(this.wasm, [operation, this.tongue, ...args]);
    return readMessage(this.wasm, this.wasm.respond());
  }

  /** @param {string} key @param {...(string | number)} values */
  say(key, ...values) {
    return this.ask("say", key, ...values);
  }

  /** With a board, `error` is only a doubt. @param {string} text */
  read(text) {
    const [board, ...error] = this.ask("read", text).split("\n");
    return { board, error: error.join("\n").trim() };
  }

  /** @param {string} board @param {string} mistakes @returns {Hunt} */
  hunt(board, mistakes) {
    return JSON.parse(this.ask("hunt", board, mistakes));
  }

  /** What the shark sees after some meals. @param {string} board @param {number} meals @returns {Look} */
  look(board, meals) {
    const [sentence, tied, distances] = this.ask("look", board, meals).split("\n");
    return { sentence, tied: JSON.parse(tied), distances: JSON.parse(distances) };
  }

  /** @param {string} board @param {string} mistakes @returns {Comparison} */
  compare(board, mistakes) {
    const [size, quirks, outcome, parting, ...about] = this.ask("compare", board, mistakes).split(
      "\n",
    );
    return { size: Number(size), quirks: quirks.split(" "), outcome, parting, about };
  }
}
