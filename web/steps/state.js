// What the learner's program holds at any step of its run.

/** @import {Change, Item, Step, Timeline} from "../opening.js" */
/** @typedef {{step: number, change: Change}} Entry */

/** The last that is not after that step. @param {Entry[]} entries in order @param {number} step */
function entryAt(entries, step) {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle].step <= step) low = middle + 1;
    else high = middle;
  }
  return low > 0 ? entries[low - 1] : undefined;
}

export class RunState {
  /** Of the step at whose end it is. */
  index = 0;
  /** By part, and then by key. @type {Record<string, Entry[][]>} */
  histories = {};
  /** What the program last calls each part. @type {Record<string, string>} */
  names = {};

  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    timeline.steps.forEach(([, , ...changes], step) => {
      for (const change of changes.map((piece) => timeline.pieces[piece])) {
        ((this.histories[change.part] ??= [])[change.key] ??= []).push({ step, change });
        if (change.name) this.names[change.part] = change.name;
      }
    });
  }

  /** @returns {Step} */
  get step() {
    return this.timeline.pieces[this.timeline.steps[this.index][1]];
  }

  get meals() {
    return this.timeline.steps[this.index][0];
  }

  /** The search that is under way, or the last that was. */
  get search() {
    const { searches } = this.timeline;
    return searches.findLast((search) => search.firstStep <= this.index) ?? searches[0];
  }

  /** In order of their keys. `isFresh` if this step set it. @param {string} part */
  all(part) {
    return (this.histories[part] ?? []).flatMap((entries) => {
      const entry = entryAt(entries, this.index);
      if (entry?.change.value === undefined) return [];
      return [{ ...entry.change, value: entry.change.value, isFresh: entry.step === this.index }];
    });
  }

  /** Undefined while that list is out of scope. @param {"queue" | "candidate"} part @returns {Item[] | undefined} */
  items(part) {
    const [list] = this.all(part);
    return list && (list.items ?? []).map((piece) => this.timeline.pieces[piece]);
  }

  /** To that step, or to the nearest that there is. @param {number} index */
  seek(index) {
    this.index = Math.max(0, Math.min(index, this.timeline.steps.length - 1));
  }
}
