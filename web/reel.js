// A recorded hunt laid out in time: where everything is after any number of moves.

/** @import {Cell, Meal} from "./core.js" */

export class Reel {
  /** @param {string} board @param {Meal[]} meals @param {{size: number, quirks: string[]}} shark */
  constructor(board, meals, { size, quirks }) {
    const digits = board.replaceAll("/", "");
    this.n = Math.sqrt(digits.length);
    /** @type {Cell} */
    this.start = [Math.floor(digits.indexOf("9") / this.n), digits.indexOf("9") % this.n];
    if (quirks.includes("startsInCorner")) this.start = [0, 0];
    this.fish = Array.from(
      quirks.includes("leavesMarker") ? digits : digits.replace("9", "0"),
      Number,
    );
    this.meals = meals;
    this.firstSize = size;
    this.fishStay = quirks.includes("fishStay");
    /** The number of moves made by the end of 0, 1, 2, … meals. */
    this.stops = [0];
    for (const meal of meals) this.stops.push(this.length + meal.path.length - 1);
  }

  get length() {
    return this.stops[this.stops.length - 1];
  }

  /** `moves` may be between whole numbers, while the shark swims. @param {number} moves */
  at(moves) {
    const count = this.stops.findLastIndex((stop) => stop <= moves);
    const last = count > 0 ? this.meals[count - 1] : undefined;
    const next = this.meals.at(count);
    const fish = [...this.fish];
    if (!this.fishStay)
      for (const { row, col } of this.meals.slice(0, count)) fish[row * this.n + col] = 0;

    const step = next ? moves - this.stops[count] : 0;
    const path = next?.path ?? last?.path.slice(-2) ?? [this.start];
    const index = next ? Math.floor(step) : 0;
    const [from, to = from] = path.slice(index);
    const part = next ? step - index : 1;
    // A mistaken clock may count a trip as more or less than its moves.
    const time = last?.time ?? 0;
    const passed = next
      ? Math.floor((Math.max(0, next.time - time) * index) / (path.length - 1))
      : 0;
    return {
      count,
      next,
      step,
      fish,
      /** @type {Cell} */
      shark: [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part],
      heading: Math.atan2(to[0] - from[0], to[1] - from[1]),
      size: last?.size ?? this.firstSize,
      eaten: last?.eaten ?? 0,
      clock: time + passed,
    };
  }
}

/** @typedef {ReturnType<Reel["at"]>} Scene */
