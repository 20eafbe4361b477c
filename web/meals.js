// The list of meals. It is one stop for the Tab key, as the arrow keys already go by meal.
import { byId, make } from "./dom.js";

/** @import {Core, Meal} from "./core.js" */

/** @param {Core} core @param {Meal[]} meals @param {(index: number) => void} choose */
export function listMeals(core, meals, choose) {
  const rows = document.createDocumentFragment();
  meals.forEach((meal, i) => {
    const values = [
      i + 1,
      `(${meal.row},${meal.col})`,
      meal.fish,
      meal.distance,
      meal.time,
      meal.size,
    ];
    const row = Object.assign(make("button"), {
      className: meal.eaten === 0 ? "grows" : "",
      tabIndex: -1,
      onclick: () => choose(i),
    });
    row.setAttribute("aria-label", core.say("page.meal", ...values));
    row.append(...values.map((value) => make("span", value)));
    rows.append(row);
  });
  byId("meals").replaceChildren(rows);
}

/** Marks the meal that the shark is going for, and scrolls the list to it. @param {number} index */
export function markMeal(index) {
  const list = byId("meals");
  const before = list.querySelector("[aria-current]");
  const row = list.children.item(index);
  if (before === row) return;
  before?.removeAttribute("aria-current");
  before?.setAttribute("tabindex", "-1");
  if (!row && before) list.scrollTop = list.scrollHeight;
  if (!(row instanceof HTMLElement)) return;
  row.setAttribute("aria-current", "step");
  row.tabIndex = 0;
  if (before === document.activeElement) row.focus({ preventScroll: true });
  list.scrollTop = Math.max(
    row.offsetTop + 2 * row.offsetHeight - list.clientHeight,
    Math.min(list.scrollTop, row.offsetTop - row.offsetHeight),
  );
}
