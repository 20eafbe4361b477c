// The learner's source, with the line lit that belongs to the moment being shown of their own run.
import { byId, make } from "./dom.js";

/** @import {Meal} from "./core.js" */
/** @typedef {Meal & {line: number, values: string}} OwnMeal */
/** `line` is that of the first wrong step, which follows `rightMeals` meals, or 0. */
/** @typedef {{meals: OwnMeal[] | null, rightMeals: number, line: number, source: string[]}} OwnRun */

/** @type {OwnRun | undefined} */
let shown;

/** @param {OwnRun | undefined} run */
export function showSource(run) {
  const list = byId("source");
  list.hidden = !run;
  if (run !== shown) list.replaceChildren(...(run?.source ?? []).map((line) => make("li", line)));
  shown = run;
  lightLine(0, false); // So that it scrolls again, as it may have been hidden.
  if (run) lightLine(run.line, true);
}

/** @param {number} line counted from 1; 0 for none @param {boolean} wrong */
export function lightLine(line, wrong) {
  const list = byId("source");
  const [lit, item] = [list.querySelector("[aria-current]"), list.children[line - 1]];
  list.dataset.wrong = String(wrong);
  if (lit === item) return;
  lit?.removeAttribute("aria-current");
  if (!(item instanceof HTMLElement)) return;
  item.setAttribute("aria-current", "step");
  list.scrollTop = item.offsetTop - list.clientHeight / 2;
}
