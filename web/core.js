// The C++ core, as WebAssembly. All rules, the reader and the words are on that side: entry.cpp.
import bytes from "core.wasm";

/** @typedef {[row: number, col: number]} Cell */
/** @typedef {{row: number, col: number, fish: number, distance: number, time: number, size: number, eaten: number, path: Cell[]}} Meal */
/** @typedef {{seconds: number, n: number, start: Cell, meals: Meal[], mistaken?: {meal: number | null, meals: Meal[]}}} Hunt */
/** @typedef {{sentence: string, tied: Cell[], distances: (number | null)[]}} Look */
/** @typedef {{size: number, fishStay: boolean, outcome: string, parting: string, about: string[]}} Comparison */
/** @typedef {{memory: WebAssembly.Memory, _initialize(): void, message_of_size(size: number): number, respond(): number}} Exports */

/** A board is text with a digit for each cell and a slash between rows, as in "19/00". */
export class Core {
  /** @type {"en" | "ko"} */
  tongue = "en";

  static async load() {
    // The C library imports ways to report a fatal error, which ends in a trap all the same.
    const silent = new Proxy({}, { get: () => () => 0 });
    const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: silent });
    return new Core(/** @type {Exports} */ (instance.exports));
  }

  /** @param {Exports} wasm */
  constructor(wasm) {
    this.wasm = wasm;
    wasm._initialize();
    const [size, families, mistakes] = this.ask("names", "").split("\n");
    this.maxSize = Number(size);
    this.families = families.split(",");
    this.mistakes = mistakes.split(",");
  }

  /** @param {string} operation @param {...(string | number)} args */
  ask(operation, ...args) {
    const message = (/** @type {number} */ size) => {
      const address = this.wasm.message_of_size(size); // First: it may replace the memory's buffer.
      return new Uint8Array(this.wasm.memory.buffer, address, size);
    };
    const request = new TextEncoder().encode([operation, this.tongue, ...args].join("\0"));
    message(request.length).set(request);
    return new TextDecoder().decode(message(this.wasm.respond()));
  }

  /** @param {string} key @param {...(string | number)} values */
  say(key, ...values) {
    return this.ask("say", key, ...values);
  }

  /** One of the two is empty. @param {string} text */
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
    const [size, stay, outcome, parting, ...about] = this.ask("compare", board, mistakes).split(
      "\n",
    );
    return { size: Number(size), fishStay: stay !== "", outcome, parting, about };
  }
}
