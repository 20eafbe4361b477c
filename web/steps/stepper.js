// The Steps mode: the learner's own run, and the buttons and keys that walk through it.
import { byId, find, setText, takesKeys, withCode } from "../dom.js";
import { cellsOf, Grid } from "../grid.js";
import { Listing } from "../listing.js";
import { nameOfPart, showList, showStep, showVariables, showWhy } from "./panels.js";
import { drawStep } from "./picture.js";
import { RunState } from "./state.js";

/** @import {Cell, Core} from "../core.js" */
/** @import {Report, Timeline} from "../opening.js" */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** All that is worked out once for a run. @param {Core} core @param {Report} report @param {Timeline} timeline */
function prepare(core, report, timeline) {
  const { board, first, steps, searches } = timeline;
  const rightMeals = core
    .hunt(board, "")
    .meals.map(({ row, col }) => /** @type {Cell} */ ([row, col]));
  const names = ["queue", "candidate", "mark", "number"].map((part) => [
    part,
    nameOfPart(timeline, part),
  ]);
  return {
    report,
    state: new RunState(timeline),
    /** @type {Record<string, string | undefined>} */
    names: Object.fromEntries(names),
    /** Where the shark should be after 0, 1, 2, … meals. */
    places: [cellsOf(board).shark, ...rightMeals],
    searchSteps: searches.map((search) => search.firstStep).filter((step) => step >= first),
    mealSteps: steps.flatMap((step, i) =>
      step.meals > (steps[i - 1] ?? step).meals ? [first + i] : [],
    ),
  };
}

export class Stepper {
  /** @type {ReturnType<typeof prepare> | undefined} */
  run;
  /** @type {Cell | undefined} */
  asked;
  /** What the answer on show is about. It is not redrawn at each step, as it may have the focus. */
  answered = "";
  slider = find("#step-slider", HTMLInputElement);
  listing = new Listing(byId("step-source"));
  grid = new Grid(find("#step-board", HTMLCanvasElement), () => this.draw());

  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    const back = (/** @type {number[]} */ stops = []) =>
      stops.findLast((stop) => stop < this.index) ?? 0;
    const on = (/** @type {number[]} */ stops = []) =>
      stops.find((stop) => stop > this.index) ?? Infinity;
    /** @type {[id: string, key: string, target: () => number][]} */
    this.controls = [
      ["step-back-meal", "PageUp", () => back(this.run?.mealSteps)],
      ["step-back-search", "ArrowUp", () => back(this.run?.searchSteps)],
      ["step-back", "ArrowLeft", () => this.index - 1],
      ["step-on", "ArrowRight", () => this.index + 1],
      ["step-on-search", "ArrowDown", () => on(this.run?.searchSteps)],
      ["step-on-meal", "PageDown", () => on(this.run?.mealSteps)],
    ];
    for (const [id, , target] of this.controls) byId(id).onclick = () => this.seek(target());
    byId("step-to-cause").onclick = () => this.goToCause();
    this.slider.oninput = () => this.seek(this.slider.valueAsNumber);
    this.grid.canvas.onclick = (event) => {
      this.ask(this.grid.cellAt(event));
      byId("why").scrollIntoView({ block: "nearest" });
    };
  }

  get index() {
    return this.run?.state.index ?? 0;
  }

  /** A new run opens at its cause. @param {Report | undefined} report */
  load(report) {
    this.answered = "";
    if (report === this.run?.report) return this.draw();
    // When the search for a fix ends, the report is replaced under whoever is stepping.
    const isStepping =
      document.body.dataset.mode === "steps" &&
      this.run?.report.timeline?.board === report?.timeline?.board;
    const { index } = this;
    this.run = report?.timeline && prepare(this.core, report, report.timeline);
    if (!report?.timeline) return;
    const { first, steps, causeStep } = report.timeline;
    Object.assign(this.slider, { min: first, max: first + steps.length - 1 });
    byId("step-to-cause").hidden = causeStep < 0;
    this.listing.show(report.source, report.causeLine);
    this.goToCause();
    if (isStepping) this.seek(index);
  }

  goToCause() {
    if (!this.run) return;
    const { causeStep, askedFirst } = this.run.state.timeline;
    this.asked = askedFirst ?? undefined;
    const firstLook = this.run.state.timeline.steps.findIndex((step) => step.judged);
    this.seek(causeStep >= 0 ? causeStep : firstLook);
  }

  /** @param {number} index */
  seek(index) {
    this.run?.state.seek(index);
    this.draw();
  }

  /** @param {Cell} cell */
  ask(cell) {
    const n = this.run?.state.timeline.board.indexOf("/") ?? 0;
    if (cell.every((index) => index >= 0 && index < n)) this.asked = cell;
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (takesKeys(event.target)) return;
    const move = ARROWS[event.key];
    const target =
      this.controls.find(([, key]) => key === event.key)?.[2]() ??
      { Home: 0, End: Infinity }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    if (!event.shiftKey || !move) return this.seek(target);
    this.ask(this.asked ? [this.asked[0] + move[0], this.asked[1] + move[1]] : [0, 0]);
  }

  /** Where the shark should be, if that is known and its own is elsewhere. */
  get trueShark() {
    if (!this.run) return undefined;
    const { state, places } = this.run;
    const place =
      state.step.meals <= state.timeline.rightMeals ? places[state.step.meals] : undefined;
    return `${place}` === `${state.all("shark")[0]?.cell}` ? undefined : place;
  }

  /** What the colours mean, and which steps are here. @param {NonNullable<Stepper["run"]>} run */
  legend({ names, state: { timeline } }) {
    const { core } = this;
    const { first, steps, count, cap } = timeline;
    const sentences = [
      names.mark && core.say("step.marks", names.mark),
      names.number && core.say("step.numbers", names.number),
      core.say("step.legend"),
      this.trueShark && core.say("step.true-shark"),
      steps.length < count && core.say("step.cap", cap, first + 1, first + steps.length),
    ];
    return withCode("span", sentences.filter(Boolean).join(" "));
  }

  draw() {
    const { core, run, asked } = this;
    if (!run) return;
    const { state, names, report } = run;
    const { line, meals } = state.step;
    drawStep(this.grid, core, state, { asked, trueShark: this.trueShark });
    const place = core.say("step.place", state.index + 1, state.timeline.count, line, meals);
    setText(byId("step-place"), place);
    this.slider.valueAsNumber = state.index;
    this.slider.setAttribute("aria-valuetext", place);
    showStep(core, state, report[core.locale].cause);
    byId("step-legend").replaceChildren(this.legend(run));
    showList(core, state, "queue", names.queue);
    showList(core, state, "candidate", names.candidate);
    showVariables(state);
    const question = `${asked} ${state.search.number}`;
    if (question !== this.answered) showWhy(core, state, asked, (step) => this.seek(step));
    this.answered = question;
    this.listing.light(line);
  }
}
