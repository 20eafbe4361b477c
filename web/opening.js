// What the command put in the page, or what a check gave. view/page_data.cpp writes it.

/** @import {Cell, Meal} from "./core.js" */
/** A phrase of view/messages.txt, with its values. @typedef {{key: string, values: string[]}} Note */
/** Without a value, it removes one. `items` are pieces. @typedef {{part: string, key: number, value?: string, name?: string, function?: string, cell?: Cell, items?: number[]}} Change */
/** @typedef {{text: string, cell: Cell | null}} Item */
/** @typedef {{code: string, values: string, held: boolean, isWhole: boolean}} Condition */
/** @typedef {{line: number, judged?: Cell, from?: Cell, conditions?: Condition[], remarks?: Note[]}} Step */
/** @typedef {{number: number, firstStep: number, meals: number, chosen: Cell | null, reasons: Record<string, {sentence: Note, step: number}[]>, otherwise: Note}} Search */
/**
 * As in steps/timeline.h.
 * @typedef {object} Timeline
 * @property {string} board
 * @property {boolean} isCutShort
 * @property {(Step & Change & Item)[]} pieces each is just one of those, and is known by its index
 * @property {[meals: number, step: number, ...changes: number[]][]} steps
 * @property {Search[]} searches
 * @property {number} rightMeals
 * @property {number} causeStep
 * @property {Cell | null} askedFirst
 */
/** @typedef {{meals: (Meal & {line: number, values: string})[], start: Cell, size: number, rightMeals: number, isCutShort: boolean}} OwnHunt */
/** `lead`, `details` and `change` are HTML, and `question` is Markdown. @typedef {{verdict: string, lead: string, details: string, change: string, question: string, outcome: string, difference: string, cause: string}} Words */
/**
 * @typedef {object} Report
 * @property {string} file
 * @property {boolean} accepted
 * @property {boolean} awaitsLimit there is no verdict yet
 * @property {boolean} maySearchForFix that was not done, and can be asked for
 * @property {string} [fixed] the source, with the tested change
 * @property {number} line to look at first, or 0
 * @property {number} causeLine
 * @property {string[]} source
 * @property {Words} en
 * @property {Words} ko
 * @property {{out: string, err: string}} [output] if it was run on one board
 * @property {OwnHunt} [hunt]
 * @property {Timeline} [timeline]
 */
/** @typedef {{board?: string | null, mistakes?: string[], locale?: string, report?: Report}} Opening */

const json = document.getElementById("opening")?.textContent ?? "{}";

/** @type {Opening} */
export const firstOpening = JSON.parse(json);

/** @param {string} text */
export function hashOf(text) {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (31 * sum + text.charCodeAt(i)) | 0;
  return sum;
}

/** Tells this page from one that was written to the same file before it. */
export const openingId = hashOf(json);
