// A check's report: the diagnosis with its board, the details, and what the program printed.
import { byId, find, setText } from "./dom.js";
import { Grid } from "./grid.js";

/** @import {Opening} from "./opening.js" */

export class ReportView {
  /** @type {Opening} */
  opening = {};
  grid = new Grid(find("#failing-board", HTMLCanvasElement), () => this.drawBoard());

  /** @param {import("./core.js").Core} core */
  constructor(core) {
    this.core = core;
    byId("show-change").onclick = () => this.showChange(byId("change").hidden);
  }

  /** @param {boolean} isShown */
  showChange(isShown) {
    byId("change").hidden = !isShown;
    byId("show-change").setAttribute("aria-expanded", String(isShown));
    if (isShown) byId("change").scrollIntoView({ block: "nearest" });
  }

  drawBoard() {
    if (this.opening.board) this.grid.drawBoard(this.opening.board, this.core);
  }

  /** @param {Opening} opening */
  show(opening) {
    if (opening !== this.opening) this.showChange(false);
    const { board, report } = (this.opening = opening);
    const words = report?.[this.core.locale];
    byId("diagnosis").hidden = !report;
    byId("report").hidden = !words?.details;
    byId("output").hidden = !report?.output;
    if (!report || !words) return;
    byId("diagnosis").dataset.accepted =
      report.accepted && report.output ? "one-board" : String(report.accepted);
    setText(find("#diagnosis h2", HTMLElement), `${words.verdict} · ${report.file}`);
    byId("lead").innerHTML = words.lead;
    byId("report").innerHTML = words.details;
    byId("diff").innerHTML = words.change;
    byId("show-change").hidden = !words.change;
    byId("copy-question").hidden = !words.question;
    this.grid.frameElement.hidden = !board;
    this.grid.canvas.setAttribute("aria-label", board ?? "");
    this.drawBoard();
    for (const stream of /** @type {const} */ (["out", "err"]))
      setText(byId(stream), report.output?.[stream] || this.core.say("page.no-output"));
  }
}
