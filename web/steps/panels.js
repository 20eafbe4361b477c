// The text around the stepper's board: the step itself, the program's lists and variables, and why.
import { byId, make, withCode } from "../dom.js";

/** @import {Cell, Core} from "../core.js" */
/** @import {Note, Timeline} from "../opening.js" */
/** @import {RunState} from "./state.js" */

const MOST_ENTRIES = 40;

const nameOf = (/** @type {Cell} */ [row, col]) => `(${row},${col})`;
const say = (/** @type {Core} */ core, /** @type {Note} */ { key, values }) =>
  core.say(key, ...values);

/** @param {Core} core @param {RunState} state @param {string} cause what to say at its step */
export function showStep(core, { step, index, timeline }, cause) {
  const conditions = (step.conditions ?? []).map(({ code, values, held }) => {
    const outcome = core.say(held ? "step.true" : "step.false");
    const item = withCode("span", `\`${code}\` ${values && `(${values}) `}→ ${outcome}`);
    return Object.assign(item, { className: held ? "held" : "failed" });
  });
  const remarks = (step.remarks ?? []).map((note) => say(core, note));
  if (timeline.isCutShort && index === timeline.count - 1) remarks.push(core.say("step.cut-short"));
  byId("step-caption").replaceChildren(
    ...conditions,
    ...remarks.map((text) => withCode("span", text)),
  );
  byId("step-cause").replaceChildren(index === timeline.causeStep ? withCode("span", cause) : "");
}

/** The name that the program first gives to that part, if it has one. @param {Timeline} timeline @param {string} part */
export function nameOfPart({ before, steps }, part) {
  const changes = [before, ...steps.map((step) => step.changes ?? [])].flat();
  return changes.find((change) => change.part === part && change.name)?.name;
}

/** @param {Core} core @param {RunState} state @param {"queue" | "candidate"} part @param {string} [name] */
export function showList(core, state, part, name) {
  const list = byId(`step-${part}`);
  list.hidden = name === undefined;
  const entries = state.all(part);
  const items = entries
    .slice(0, MOST_ENTRIES)
    .map(({ cell = [0, 0], value = "" }) =>
      Object.assign(make("li", nameOf(cell)), { title: value }),
    );
  if (entries.length > MOST_ENTRIES) items.push(make("li", `+${entries.length - MOST_ENTRIES}`));
  const shown = make("ol");
  shown.append(...(items.length ? items : [make("li", core.say("step.empty"))]));
  const title = core.say(
    part === "queue" ? "step.queue" : "step.candidates",
    entries.at(-1)?.name ?? name ?? "",
  );
  list.replaceChildren(withCode("h2", title), shown);
}

/** By function, with those that this step changed in bold. @param {RunState} state */
export function showVariables(state) {
  const changed = new Set(state.step.changes);
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  for (const variable of state.all("variable")) {
    const owner = variable.function ?? "";
    const group = groups.get(owner) ?? make("p");
    if (!groups.has(owner) && owner) group.append(make("small", `${owner}()`));
    groups.set(owner, group);
    group.append(
      make(changed.has(variable) ? "mark" : "span", `${variable.name} = ${variable.value}`),
    );
  }
  byId("step-variables").replaceChildren(...groups.values());
}

/**
 * What the search at hand did with the cell, and what the rules say of it.
 * @param {Core} core @param {RunState} state @param {Cell | undefined} cell
 * @param {(step: number) => void} go
 */
export function showWhy(core, { search, timeline }, cell, go) {
  if (!cell) return byId("why").replaceChildren(make("h2", core.say("why.invite")));
  const { board, first, steps, rightMeals } = timeline;
  const reasons = search.reasons[nameOf(cell)]?.map(({ sentence, step }) => {
    const disabled = step < first || step >= first + steps.length;
    return Object.assign(withCode("button", say(core, sentence)), {
      onclick: () => go(step),
      disabled,
    });
  });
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
