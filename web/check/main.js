// The page with its Check mode: the way from a program to its report.
import { Core } from "../core.js";
import { byId, find, make, setText } from "../dom.js";
import { Page } from "../page.js";
import { recall, remember } from "../storage.js";
import { hasAsset } from "./assets.js";
import { LANGUAGES } from "./languages.js";
import { ProgramPanel } from "./program_panel.js";
import { areVersions } from "./programs.js";
import { Refusal } from "./protocol.js";
import { Session } from "./session.js";

/** @import {Opening} from "../opening.js" */

const MAX_SOURCE_LENGTH = 1 << 20;
const MOST_FAILURES = 4;

/** What outlasts a reload. @typedef {{opening: Opening, checked: {code: string, language: string}, failures: string[]}} Saved */

class Checker {
  session = new Session();
  /** What is said under the editor: a key and its value. @type {[string, string | number]} */
  status = ["", ""];
  isBusy = false;
  checks = 0;
  nextProgress = 0;

  /** @param {Page} page @param {Saved} saved */
  constructor(page, { checked, failures }) {
    this.page = page;
    /** The program that the report is about. */
    this.checked = checked;
    /** The boards that it has failed on, the latest first. */
    this.failures = failures;
    this.panel = new ProgramPanel(page, {
      changed: () => this.changed(),
      submitted: () => this.check(),
      chosenAsOther: (code) => this.checkAgainst(code),
    });
    byId("run").onclick = () => this.check();
    byId("run-against").onclick = () =>
      this.checkAgainst(find("#other-code", HTMLTextAreaElement).value);
    byId("cancel").onclick = () => this.session.cancel();
    byId("find-fix").onclick = () => this.check({ wantsFix: true });
    byId("apply").onclick = () =>
      this.panel.code.edit(page.opening.report?.fixed ?? this.checked.code);
    byId("undo-apply").onclick = () => this.panel.code.edit(this.checked.code);
    byId("run-on-board").onclick = () => {
      if (page.mode !== "check") page.go({ mode: "check" });
      this.check({ board: page.board });
    };
    byId("to-board-text").onclick = () => {
      byId("board-text").scrollIntoView({ block: "nearest" });
      page.boardText.box.focus();
    };
    byId("mode-check").hidden = byId("run-on-board").hidden = false;
    page.onRelabel = () => (this.panel.show(), this.say(...this.status));
    page.onRelabel();
    this.changed();
    if (!this.isStale) this.panel.code.blame(page.opening.report?.line ?? 0);
  }

  get language() {
    return LANGUAGES[this.panel.current.language];
  }

  get canRun() {
    return hasAsset(`${this.language.engine}.js`);
  }

  get isStale() {
    const { code, language } = this.panel.current;
    return code !== this.checked.code || language !== this.checked.language;
  }

  changed() {
    document.body.dataset.stale = String(this.isStale);
    if (!areVersions(this.panel.current.code, this.checked.code))
      byId("rechecks").replaceChildren();
    this.offerFix();
    if (!this.canRun) this.say("page.needs-download", this.language.title);
    else if (!this.isBusy) this.say(this.page.opening.report && this.isStale ? "page.stale" : "");
  }

  /** A change is applied only to the very code that it was tested on. */
  offerFix() {
    const { report } = this.page.opening;
    const { code } = this.panel.current;
    byId("find-fix").hidden = !report?.maySearchForFix;
    byId("apply").hidden = code !== this.checked.code;
    byId("undo-apply").hidden = code !== report?.fixed;
  }

  /** @param {string} key @param {string | number} [value] @param {number} [fraction] */
  say(key, value = "", fraction) {
    this.status = [key, value];
    const text = key && this.page.core.say(key, value);
    setText(byId("status"), key.startsWith("stage.") ? `${text} ${value}` : text);
    byId("status").setAttribute("aria-live", this.isBusy ? "off" : "polite");
    byId("download").hidden =
      key !== "page.needs-download" || !byId("download").hasAttribute("href");
    if (fraction === undefined) byId("progress").removeAttribute("value");
    else byId("progress").setAttribute("value", String(fraction));
  }

  /** @type {import("./session.js").Progress} */
  showProgress(key, value, fraction) {
    if (!this.isBusy || (key === this.status[0] && performance.now() < this.nextProgress)) return;
    this.nextProgress = performance.now() + 80;
    this.say(key, value, fraction);
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.isBusy = isBusy;
    byId("cancel").hidden = byId("progress").hidden = !isBusy;
    byId("run").hidden = isBusy;
  }

  /** @param {string} other another version of the program */
  checkAgainst(other) {
    const box = find("#other-code", HTMLTextAreaElement);
    box.value = other;
    if (other.trim()) this.check({ other });
    else box.focus();
  }

  /**
   * @param {{board?: string, wantsFix?: boolean, other?: string}} [wishes] a board to run in place of
   * all others; to search for a fix in C too; a version to find the needed changes of
   */
  async check({ board = "", wantsFix = false, other = "" } = {}) {
    const { language, name, code } = this.panel.current;
    if (this.isBusy) this.session.cancel();
    const turn = ++this.checks;
    this.setBusy(false);
    this.page.opening = {};
    if (!areVersions(code, this.checked.code)) this.failures = [];
    this.checked = { code, language };
    this.save();
    byId("rechecks").replaceChildren();
    this.page.show();
    if (!this.canRun) return this.say("page.needs-download", this.language.title);
    if (!code.trim()) return this.say("page.no-code");
    if (Math.max(code.length, other.length) > MAX_SOURCE_LENGTH) return this.say("page.too-large");

    this.setBusy(true);
    const fileName = name || `main${this.language.extensions[0]}`;
    const request = {
      language,
      name: fileName,
      code,
      board,
      earlier: board || wantsFix || other ? [] : this.failures,
      wantsFix: wantsFix ? "yes" : "",
      other,
      otherName: `other${this.language.extensions[0]}`,
    };
    const isCurrent = () => turn === this.checks;
    try {
      const opening = await this.session.check(request, {
        progress: (...progress) => isCurrent() && this.showProgress(...progress),
        rechecked: (sentences) =>
          isCurrent() && byId("rechecks").append(make("p", sentences[this.page.core.locale])),
        judged: (early) => isCurrent() && this.showResult(early),
      });
      if (opening.board && !opening.report?.accepted && !board)
        this.failures = [...new Set([opening.board, ...this.failures])].slice(0, MOST_FAILURES);
      this.setBusy(false);
      this.showResult(opening);
      if (wantsFix && !opening.report?.fixed) this.say("change.none");
    } catch (error) {
      if (turn !== this.checks) return;
      this.setBusy(false);
      if (this.page.opening.report?.awaitsLimit) this.showResult({});
      if (error instanceof Refusal) return this.say(error.key, error.message);
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      this.say(cancelled ? "page.cancelled" : "page.failed", String(error));
    }
  }

  /** The steps of a long run may be more than a browser will keep. */
  save() {
    const { checked, failures, page } = this;
    const saved = { opening: page.opening, checked, failures };
    if (remember("report", JSON.stringify(saved), "sessionStorage")) return;
    const brief = JSON.stringify(saved, (key, value) => (key === "timeline" ? undefined : value));
    remember("report", brief, "sessionStorage");
  }

  /** @param {Opening} opening */
  showResult(opening) {
    const { page, isStale } = this;
    const isNew = !page.opening.report?.en.details;
    const hasNewBoard = opening.board !== page.opening.board;
    page.opening = opening;
    if (opening.report?.en.details) this.save();
    // What was typed since the board was shown, or is no board yet, stays in its box.
    const isFree = hasNewBoard && page.mode === "check" && !page.boardText.isBroken;
    if (isFree && opening.board && opening.board !== page.board) page.boards.visit(opening.board);
    page.choose(page.ownChoice);
    page.go({}, false);
    this.offerFix();
    document.body.dataset.stale = String(isStale);
    if (!this.isBusy) this.say(isStale ? "page.stale" : "");
    if (!isStale) this.panel.code.blame(opening.report?.line ?? 0);
    // The search for a fix may end while the report is being read.
    if (!isNew) return;
    // After the editor has scrolled, as on a phone the report lies below it.
    requestAnimationFrame(() => {
      byId("output").parentElement?.scrollTo(0, 0);
      byId("diagnosis").scrollIntoView({ block: "start" });
    });
  }
}

/** @type {Saved} */
const saved = {
  opening: {},
  checked: { code: "", language: "" },
  failures: [],
  ...JSON.parse(recall("report", "sessionStorage") ?? "{}"),
};
Core.load().then((core) => new Checker(new Page(core, "check", saved.opening), saved));
