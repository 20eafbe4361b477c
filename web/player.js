// The playhead, and the buttons and keys that move it. It knows of time, and nothing of boards.
import { byId, find, takesKeys } from "./dom.js";

const MOVES_A_SECOND = 3.5;
const SEARCH_SECONDS = 0.6;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  moves = 0;
  /** How far the search before a trip has spread, from 0 to 1. */
  spread = 1;
  playing = false;
  /** The moves at which a meal is eaten, in order. */
  stops = [0];
  /** Playing halts here. */
  halt = -1;
  lastTick = 0;
  request = 0;

  /** @param {() => void} draw @param {() => boolean} showsSearch */
  constructor(draw, showsSearch) {
    this.draw = draw;
    this.showsSearch = showsSearch;
    this.timeline = find("#timeline", HTMLInputElement);
    this.speed = find("#speed", HTMLSelectElement);
    this.timeline.oninput = () => this.seek(this.timeline.valueAsNumber);

    /** @type {[id: string, key: string, act: () => void][]} */
    this.controls = [
      ["start", "Home", () => this.seek(0)],
      [
        "previous-meal",
        "ArrowUp",
        () => this.seek(this.stops.findLast((stop) => stop < this.moves) ?? 0, true),
      ],
      ["previous-move", "ArrowLeft", () => this.seek(Math.ceil(this.moves) - 1)],
      ["play", " ", () => this.toggle()],
      ["next-move", "ArrowRight", () => this.seek(Math.floor(this.moves) + 1)],
      [
        "next-meal",
        "ArrowDown",
        () => this.seek(this.stops.find((stop) => stop > this.moves) ?? this.length, true),
      ],
      ["end", "End", () => this.seek(this.length)],
    ];
    for (const [id, , act] of this.controls) byId(id).onclick = act;
  }

  get length() {
    return this.stops[this.stops.length - 1];
  }

  /** Where to draw the shark: with reduced motion, it jumps from cell to cell. */
  get shownMoves() {
    return calm.matches ? Math.floor(this.moves) : this.moves;
  }

  /** @param {number[]} stops @param {number} halt where to start too, if it is not -1 */
  load(stops, halt) {
    this.stops = [...new Set(stops)].sort((a, b) => a - b);
    this.halt = halt;
    this.timeline.max = String(this.length);
    this.seek(halt);
  }

  /** @param {number} moves @param {boolean} [search] whether to show the search spreading there */
  seek(moves, search = false) {
    this.playing = false;
    this.moves = Math.max(0, Math.min(moves, this.length));
    this.spread = 1;
    if (search) this.beginSearch();
    this.wake();
  }

  toggle() {
    if (this.playing) return this.seek(Math.floor(this.moves));
    if (this.moves === this.length) this.seek(0, true);
    this.playing = this.length > 0;
    this.wake();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, target } = event;
    if (
      takesKeys(target) ||
      (key === " " && target instanceof Element && target.matches("button, input[type=checkbox]"))
    )
      return;
    const faster = { "+": 1, "=": 1, "-": -1 }[key];
    if (faster)
      this.speed.selectedIndex = Math.max(
        0,
        Math.min(this.speed.selectedIndex + faster, this.speed.length - 1),
      );
    const control = this.controls.find(([, name]) => name === key);
    if (control) event.preventDefault();
    control?.[2]();
  }

  beginSearch() {
    if (!calm.matches && this.showsSearch()) this.spread = 0;
  }

  wake() {
    this.lastTick = performance.now();
    this.show();
  }

  show() {
    this.timeline.valueAsNumber = Math.floor(this.moves);
    this.draw();
    cancelAnimationFrame(this.request);
    if (this.playing || this.spread < 1) this.request = requestAnimationFrame(() => this.tick());
  }

  tick() {
    const now = performance.now();
    const seconds = (Math.min(now - this.lastTick, 100) / 1000) * Number(this.speed.value);
    this.lastTick = now;
    if (this.spread < 1) {
      this.spread = Math.min(1, this.spread + seconds / SEARCH_SECONDS);
    } else {
      const stop = this.stops.find((at) => at > this.moves) ?? this.length;
      this.moves = Math.min(stop, this.moves + seconds * MOVES_A_SECOND);
      if (this.moves === stop) {
        this.playing = stop !== this.halt && stop < this.length;
        this.beginSearch();
      }
    }
    this.show();
  }
}
