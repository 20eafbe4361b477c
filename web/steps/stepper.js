// The Steps mode: the learner's own run, and the buttons and keys that walk through it.
import { byId, find, setText, takesKeys, withCode } from "../dom.js";
import { cellsOf, Grid } from "../grid.js";
import { Listing } from "../listing.js";
import { hashOf } from "../opening.js";
import { recall, remember } from "../storage.js";
import { showList, showOutput, showStep, showVariables, showWhy } from "./panels.js";
import { drawStep } from "./picture.js";
import { RunState } from "./state.js";

/** @import {Cell, Core} from "../core.js" */
/** @import {Report, Timeline} from "../opening.js" */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** All that is worked out once for a run. @param {Core} core @param {Report} report @param {Timeline} timeline */
function prepare(core, report, timeline) {
  const { board, steps, searches } = timeline;
  const rightMeals = core
    .hunt(board, "")
    .meals.map(({ row, col }) => /** @type {Cell} */ ([row, col]));
  return {
    report,
    state: new RunState(timeline),
    /** Tells this run from another, after a reload. */
    id: hashOf(JSON.stringify([report.source, board, steps.length])),
    /** Where the shark should be after 0, 1, 2, … meals. */
    places: [cellsOf(board).shark, ...rightMeals],
    searchSteps: searches.map((search) => search.firstStep),
    mealSteps: steps.flatMap(([meals], i) => (i > 0 && meals > steps[i - 1][0] ? [i] : [])),
  };
}

export class Stepper {
  /** @type {ReturnType<typeof prepare> | undefined} */
  run;
  /** @type {Cell | undefined} */
  asked;
  /** What the answer on show is about. It is not redrawn at each step, as it may have the focus. */
  answered = "";
  hasLoaded = false;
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

  /** A new run opens at its cause, and after a reload where it was left. @param {Report | undefined} report */
  load(report) {
    this.answered = "";
    if (report === this.run?.report) return this.draw();
    // When the search for a fix ends, the report is replaced under whoever is stepping.
    const keepsPlace = document.body.dataset.mode === "steps" || !this.hasLoaded;
    this.hasLoaded = true;
    this.run = report?.timeline && prepare(this.core, report, report.timeline);
    if (!this.run) return;
    const { steps, causeStep } = this.run.state.timeline;
    Object.assign(this.slider, { min: 0, max: steps.length - 1 });
    byId("step-to-cause").hidden = causeStep < 0;
    this.listing.show(this.run.report.source, this.run.report.causeLine);
    const { id, index, asked } = JSON.parse(recall("step", "sessionStorage") ?? "{}");
    if (!keepsPlace || id !== this.run.id) return this.goToCause();
    this.asked = asked;
    this.seek(index);
  }

  goToCause() {
    if (!this.run) return;
    const { causeStep, askedFirst, steps, pieces } = this.run.state.timeline;
    this.asked = askedFirst ?? undefined;
    this.seek(causeStep >= 0 ? causeStep : steps.findIndex(([, step]) => pieces[step].judged));
  }

  /** @param {number} index */
  seek(index) {
    this.run?.state.seek(index);
    const place = { id: this.run?.id, index: this.index, asked: this.asked };
    remember("step", JSON.stringify(place), "sessionStorage");
    this.draw();
  }

  /** @param {Cell} cell */
  ask(cell) {
    const n = this.run?.state.timeline.board.indexOf("/") ?? 0;
    if (cell.every((index) => index >= 0 && index < n)) this.asked = cell;
    this.seek(this.index);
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
    const place = state.meals <= state.timeline.rightMeals ? places[state.meals] : undefined;
    return `${place}` === `${state.all("shark")[0]?.cell}` ? undefined : place;
  }

  /** What the colours mean, and what is not shown. @param {RunState} state */
  legend(state) {
    const { core } = this;
    const sentences = [
      ...state.all("unfollowed").map(({ name = "" }) => core.say("step.unfollowed", name)),
      state.names.mark && core.say("step.marks", state.names.mark),
      state.names.number && core.say("step.numbers", state.names.number),
      core.say("step.legend"),
      this.trueShark && core.say("step.true-shark"),
    ];
    return withCode("span", sentences.filter(Boolean).join(" "));
  }

  draw() {
    const { core, run, asked } = this;
    if (!run) return;
    const { state, report } = run;
    const { line } = state.step;
    drawStep(this.grid, core, state, { asked, trueShark: this.trueShark });
    const place = core.say(
      "step.place",
      state.index + 1,
      state.timeline.steps.length,
      line,
      state.meals,
    );
    setText(byId("step-place"), place);
    this.slider.valueAsNumber = state.index;
    this.slider.setAttribute("aria-valuetext", place);
    showStep(core, state, report[core.locale].cause);
    setText(byId("step-line"), `${line}  ${report.source[line - 1]?.trim() ?? ""}`);
    byId("step-legend").replaceChildren(this.legend(state));
    showList(core, state, "queue");
    showList(core, state, "candidate");
    showVariables(core, state);
    showOutput(core, state);
    const question = `${asked} ${state.search.number}`;
    if (question !== this.answered) showWhy(core, state, asked, (step) => this.seek(step));
    this.answered = question;
    this.listing.light(line);
  }
}
