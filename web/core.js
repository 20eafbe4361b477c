// The C++ core, as WebAssembly. All rules, the reader and the words are on that side: entry.cpp.
import packed from "core.wasm.gz";
import { instantiate, readMessage, unpack, writeMessage } from "./message.js";

/** @import {Request} from "./message.js" */
/** @typedef {[row: number, col: number]} Cell */
/** `rest` is where the shark is afterwards, if that is not where it ate. */
/** @typedef {{row: number, col: number, fish: number, distance: number, time: number, size: number, eaten: number, path: Cell[], rest?: Cell | null}} Meal */
/** @typedef {{seconds: number, n: number, start: Cell, meals: Meal[], mistaken?: {meal: number | null, meals: Meal[]}}} Hunt */
/** @typedef {{sentence: string, tied: Cell[], distances: (number | null)[]}} Look */
/**
 * How a hunt differs from the right one.
 * @typedef {object} Comparison
 * @property {number} size of its shark at the start
 * @property {Cell} [start] if that is not at the 9
 * @property {boolean} [fishStay]
 * @property {boolean} [leavesNine]
 * @property {boolean} [isEndless]
 * @property {boolean} [changesAnswer]
 * @property {boolean} [isSameHunt] the mistake shows in another way
 * @property {string} outcome
 * @property {string} difference what happens where they first differ
 * @property {string[]} about
 */

/** A board is text with a digit for each cell and a slash between rows, as in "19/00". */
export class Core {
  /** @type {"en" | "ko"} */
  locale = "en";

  static async load() {
    return new Core(await instantiate(await unpack(packed)));
  }

  /** @param {import("./message.js").Exports} wasm */
  constructor(wasm) {
    this.wasm = wasm;
    const { maxSize, families, mistakes } = this.ask("names", {});
    this.maxSize = Number(maxSize);
    this.families = families.split(",");
    this.mistakes = mistakes.split(",");
  }

  /** @param {string} operation @param {Request} fields */
  ask(operation, fields) {
    writeMessage(this.wasm, { operation, locale: this.locale, ...fields });
    return readMessage(this.wasm, this.wasm.respond());
  }

  /** @param {string} key @param {...(string | number)} values */
  say(key, ...values) {
    return this.ask("say", { key, values }).text;
  }

  /** With a board, `error` is only a doubt. @param {string} text */
  read(text) {
    const { board = "", error } = this.ask("read", { text });
    return { board, error: error.trim() };
  }

  /** As a program reads it. @param {string} board */
  textOf(board) {
    return this.ask("text", { board }).text;
  }

  /** A letter for each digit: food, passable or wall. @param {number} size of the shark */
  kinds(size, mistakes = "") {
    return this.ask("kinds", { size, mistakes }).text;
  }

  /** @param {string} board @param {string} mistakes @returns {Hunt} */
  hunt(board, mistakes) {
    return JSON.parse(this.ask("hunt", { board, mistakes }).text);
  }

  /** What the shark sees after some meals. @param {string} board @param {number} meals @returns {Look} */
  look(board, meals) {
    const { sentence, tied, distances } = this.ask("look", { board, meals });
    return { sentence, tied: JSON.parse(tied), distances: JSON.parse(distances) };
  }

  /** @param {string} board @param {string} mistakes @returns {Comparison} */
  compare(board, mistakes) {
    const reply = this.ask("compare", { board, mistakes });
    return {
      size: Number(reply.size),
      start: reply.startsInCorner === "1" ? [0, 0] : undefined,
      fishStay: reply.fishStay === "1",
      leavesNine: reply.leavesNine === "1",
      isEndless: reply.isEndless === "1",
      changesAnswer: reply.changesAnswer === "1",
      isSameHunt: reply.isSameHunt === "1",
      outcome: reply.outcome,
      difference: reply.difference,
      about: reply.about.split("\n"),
    };
  }
}
