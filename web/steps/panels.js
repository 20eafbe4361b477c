// The text around the stepper's board: the step itself, the program's lists and variables, and why.
import { byId, make, setText, withCode } from "../dom.js";

/** @import {Cell, Core} from "../core.js" */
/** @import {Note} from "../opening.js" */
/** @import {RunState} from "./state.js" */

const MOST_ENTRIES = 40;

const nameOf = (/** @type {Cell} */ [row, col]) => `(${row},${col})`;
const say = (/** @type {Core} */ core, /** @type {Note} */ { key, values }) =>
  core.say(key, ...values);

/** @param {Core} core @param {RunState} state @param {string} cause what to say at its step */
export function showStep(core, { step, index, timeline }, cause) {
  const conditions = (step.conditions ?? []).map(({ code, values, held, isWhole }) => {
    const outcome = core.say(held ? "step.true" : "step.false");
    const item = withCode("span", `\`${code}\` ${values && `(${values}) `}→ ${outcome}`);
    return Object.assign(item, {
      className: `${held ? "held" : "failed"} ${isWhole ? "whole" : ""}`,
    });
  });
  const remarks = (step.remarks ?? []).map((note) => say(core, note));
  const isLast = index === timeline.steps.length - 1;
  if (timeline.isCutShort && isLast) remarks.push(core.say("step.cut-short"));
  // The last part to be tested is what decided, so it comes first.
  const deciding = conditions.splice(step.conditions?.at(-1)?.isWhole ? -2 : -1);
  byId("step-caption").replaceChildren(
    ...deciding,
    ...conditions,
    ...remarks.map((text) => withCode("span", text)),
  );
  byId("step-cause").replaceChildren(index === timeline.causeStep ? withCode("span", cause) : "");
}

/** @param {Core} core @param {RunState} state @param {"queue" | "candidate"} part */
export function showList(core, state, part) {
  const list = byId(`step-${part}`);
  const name = state.names[part];
  list.hidden = name === undefined;
  const items = state.items(part);
  const entries = (items ?? []).slice(0, MOST_ENTRIES).map(({ cell, text }) => {
    const label = cell ? nameOf(cell) : text === "?" ? core.say("step.unread") : text;
    return Object.assign(make("li", label), { title: text });
  });
  if (items && items.length > MOST_ENTRIES)
    entries.push(make("li", `+${items.length - MOST_ENTRIES}`));
  if (entries.length === 0)
    entries.push(make("li", core.say(items ? "step.empty" : "step.not-in-scope")));
  const shown = make("ol");
  shown.append(...entries);
  const title = core.say(part === "queue" ? "step.queue" : "step.candidates", name ?? "");
  list.replaceChildren(withCode("h2", title), shown);
}

/** By function, with those that this step changed in bold. @param {Core} core @param {RunState} state */
export function showVariables(core, state) {
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  for (const { function: owner = "", name, value, isFresh } of state.all("variable")) {
    const group = groups.get(owner) ?? make("p");
    if (!groups.has(owner))
      group.append(make("small", owner ? `${owner}()` : core.say("step.globals")));
    groups.set(owner, group);
    const text = value === "?" ? `${name}: ${core.say("step.unread")}` : `${name} = ${value}`;
    group.append(make(isFresh ? "mark" : "span", text));
  }
  byId("step-variables").replaceChildren(...[...groups.values()].reverse());
}

/** @param {Core} core @param {RunState} state */
export function showOutput(core, state) {
  const printed = state.all("output").map(({ value }) => value);
  const box = byId("step-output");
  setText(box, printed.join("") || core.say("page.no-output"));
  box.scrollTop = box.scrollHeight;
}

/**
 * What the search at hand did with the cell, and what the rules say of it.
 * @param {Core} core @param {RunState} state @param {Cell | undefined} cell
 * @param {(step: number) => void} go
 */
export function showWhy(core, { search, timeline }, cell, go) {
  if (!cell) return byId("why").replaceChildren(make("h2", core.say("why.invite")));
  const { board, rightMeals } = timeline;
  const reasons = search.reasons[nameOf(cell)]?.map(({ sentence, step }) =>
    Object.assign(withCode("button", say(core, sentence)), { onclick: () => go(step) }),
  );
  const isComparable = rightMeals < 0 ? search.number === 1 : search.meals <= rightMeals;
  const rules = isComparable
    ? `${core.say("why.rules")} ${core.ask("cell", { board, meals: search.meals, row: cell[0], col: cell[1] }).text}`
    : core.say("why.no-comparison");
  byId("why").replaceChildren(
    make("h2", core.say("why.title", nameOf(cell), search.number, search.meals + 1)),
    ...(reasons ?? [make("p", say(core, search.otherwise))]),
    Object.assign(make("p", rules), { className: "rules" }),
  );
}
