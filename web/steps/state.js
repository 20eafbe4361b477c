// What the learner's program holds at any step of its run.

/** @import {Change, Timeline} from "../opening.js" */

export class RunState {
  /** By part, and then by key. @type {Map<string, Map<number, Change>>} */
  parts = new Map();
  /** For each step that has been applied, the changes that take it back. @type {Change[][]} */
  undoings = [];

  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    for (const change of timeline.before) this.apply(change);
  }

  /** In the whole run. */
  get index() {
    return this.timeline.first + this.undoings.length - 1;
  }

  get step() {
    return this.timeline.steps[this.undoings.length - 1];
  }

  /** The search that is under way, or the last that was. */
  get search() {
    const { searches } = this.timeline;
    return searches.findLast((search) => search.firstStep <= this.index) ?? searches[0];
  }

  /** In order of their keys. @param {string} part */
  all(part) {
    return [...(this.parts.get(part)?.values() ?? [])].sort((a, b) => a.key - b.key);
  }

  /** Returns the change that takes it back. @param {Change} change */
  apply(change) {
    const { part, key } = change;
    const values = this.parts.get(part) ?? new Map();
    const undoing = values.get(key) ?? { part, key };
    this.parts.set(part, values);
    if (change.value === undefined) values.delete(key);
    else values.set(key, change);
    return undoing;
  }

  /** To the end of that step, or of the nearest that is here. @param {number} index */
  seek(index) {
    const { first, steps } = this.timeline;
    const count = Math.max(1, Math.min(index - first + 1, steps.length));
    while (this.undoings.length > count) this.undoings.pop()?.forEach((each) => this.apply(each));
    while (this.undoings.length < count) {
      const { changes = [] } = steps[this.undoings.length];
      this.undoings.push(changes.map((change) => this.apply(change)).reverse());
    }
  }
}
