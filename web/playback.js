// A recorded hunt laid out in time: where everything is after any number of moves.

import { cellsOf } from "./grid.js";

/** @import {Cell, Meal} from "./core.js" */

export class Playback {
  /**
   * @param {string} board @param {Meal[]} meals
   * @param {{size: number, start?: Cell, fishStay?: boolean, leavesNine?: boolean}} rules
   */
  constructor(board, meals, { size, start, fishStay, leavesNine }) {
    const { n, fish, shark } = cellsOf(board);
    if (leavesNine) fish[shark[0] * n + shark[1]] = 9;
    this.n = n;
    this.fish = fish;
    this.start = start ?? shark;
    this.meals = meals;
    this.firstSize = size;
    this.fishStay = fishStay;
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
    const lastMove = last?.rest ? [last.rest] : last?.path.slice(-2);
    const path = next?.path ?? lastMove ?? [this.start];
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

/** @typedef {ReturnType<Playback["at"]>} Scene */
