// Joins the parts of the page. It keeps the mode and the report, and shows them all in one place.
import { BoardText } from "./board_text.js";
import { Boards } from "./boards.js";
import { byId, find, make, setMessage, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { FIRST_SIZE } from "./grid.js";
import { openedFragment, pushView, replaceView, savedView } from "./history.js";
import { HuntView } from "./hunt_view.js";
import { Intake } from "./intake.js";
import { fromFragment, toFragment } from "./link.js";
import { firstOpening } from "./opening.js";
import { ReportView } from "./report_view.js";
import { keepSettings } from "./settings.js";
import { Stepper } from "./steps/stepper.js";

/** @import {Core} from "./core.js" */
/** @import {View} from "./history.js" */

const EXAMPLE = "2003010/0413032/1030400/0209101/0340033/5010240/0102061";
/** In the list of what to compare with, the learner's own run. */
const OWN_RUN = "own";

export class Page {
  mode = "watch";
  boards = new Boards(EXAMPLE);
  choice = find("#mistake", HTMLSelectElement);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  toastTimer;
  /** Until the next change. It is asked again for a new language. @type {(() => string) | undefined} */
  warning;
  /** The mistake that we chose for Compare, and not the user. */
  ourPick = "";
  /** For whoever else has text to keep in the page's language. */
  onRelabel = () => {};

  /** @param {Core} core @param {string} [home] the mode that it opens in, without a link */
  constructor(core, home, opening = firstOpening) {
    this.opening = opening;
    this.core = core;
    this.home = home;
    keepSettings(core, this.opening.locale === "ko", () => this.relabel());
    this.choice.append(...["", OWN_RUN, ...core.mistakes].map((value) => new Option("", value)));
    /** @type {HuntView} */
    this.hunts = new HuntView(core, () => {
      if (this.mode !== "edit") return undefined;
      const { editor } = this;
      return { caption: editor.describe(), cursor: editor.cursor };
    });
    const changed = () => this.go({}, false);
    this.editor = new Editor(core, this.boards, this.hunts.grids[0], {
      changed,
      previewed: () => this.showHunts(),
    });
    this.boardText = new BoardText(core, this.boards, changed);
    this.reportView = new ReportView(core);
    this.stepper = new Stepper(core);
    this.intake = new Intake(this);
    this.listenToButtons();
    this.listenToKeys();
    addEventListener("popstate", () => this.followHistory());
    this.openFirstView();
    this.followHistory();
    this.relabel();
  }

  get board() {
    return this.boards.shown.board;
  }

  /** @returns {View} */
  get view() {
    const isMine = this.boards.visited === undefined;
    const mistakes = this.choice.value === OWN_RUN ? "" : this.choice.value;
    return { mode: this.mode, board: this.board, isMine, mistakes };
  }

  /** Those being simulated. */
  get mistakes() {
    return this.mode === "compare" ? this.view.mistakes : "";
  }

  /** The report, while the board that it is about is shown. */
  get shownReport() {
    return this.board === this.opening.board ? this.opening.report : undefined;
  }

  /** The learner's own run if it was seen, or else their named mistakes. */
  get ownChoice() {
    return this.opening.report?.hunt ? OWN_RUN : (this.opening.mistakes ?? []).join(",");
  }

  listenToButtons() {
    const { core, boards } = this;
    /** @type {Record<string, () => void>} */
    const actions = {
      example: () => this.visit(core.ask("example", { mistakes: this.mistakes }).text),
      "to-mine": () => this.visit(undefined),
      "to-steps": () => this.go({ mode: "steps" }),
      "to-hunts": () => this.showReportedHunts(),
      "to-difference": () => this.hunts.player.seek(this.hunts.player.halt, true),
      "copy-board": () => this.copy(core.textOf(this.opening.board ?? EXAMPLE)),
      "copy-question": () => this.copy(this.opening.report?.[core.locale].question ?? ""),
      copy: () => this.copy(core.textOf(boards.shown.board)),
      share: () => this.copy(location.href.split("#")[0] + toFragment(this.board, this.mistakes)),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
    for (const button of byId("modes").querySelectorAll("button"))
      button.onclick = () => {
        this.go({ mode: button.value }, button.value !== this.mode);
        if (this.mode === "compare") this.bringHuntsIntoSight();
      };
    this.choice.onchange = () => this.go({}, false);
  }

  listenToKeys() {
    addEventListener("keydown", (event) => {
      const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (this.mode === "edit" || event.target === this.boardText.box) this.editor.press(event);
      else if (this.mode === "steps" && plain) this.stepper.press(event);
      else if (this.mode !== "check" && plain) this.hunts.player.press(event);
    });

    // Whoever points at a control wants the next key to go to the board. Whoever tabs does not.
    let pointing = false;
    addEventListener("pointerdown", () => (pointing = true));
    addEventListener("keydown", () => (pointing = false), true);
    const controls = { click: "button, summary, [type=checkbox]", change: "select, input" };
    for (const [type, selector] of Object.entries(controls)) {
      addEventListener(type, ({ target }) => {
        if (
          pointing &&
          this.mode !== "check" &&
          target instanceof Element &&
          target.closest(selector)
        )
          byId(this.mode === "steps" ? "step-board" : "sea").focus({ preventScroll: true });
      });
    }
  }

  /** What the page shows when it has no link and no history. */
  openFirstView() {
    const { board, report } = this.opening;
    if (board && !report && !savedView()) this.boards.adopt(board);
    else this.boards.visit(board ?? EXAMPLE);
    this.choose(this.ownChoice);
    this.mode = this.home ?? (report?.timeline ? "steps" : this.ownChoice ? "compare" : "watch");
  }

  followHistory() {
    const [view, fragment] = [savedView(), openedFragment()];
    this.warning = undefined;
    if (view) {
      const isMine = view.isMine && view.board === this.boards.mine?.board;
      this.boards.visit(isMine ? undefined : view.board);
      this.choose(view.mistakes || (this.shownReport ? this.ownChoice : ""));
      this.mode = view.mode;
    }
    this.show();
    if (fragment) this.openLink(fragment, false);
    else if (!view) replaceView(this.view, "");
  }

  /** One that cannot be read stays in the address bar, and the board stays as it is. @param {string} fragment */
  openLink(fragment, isNewEntry = true) {
    const link = fromFragment(this.core, fragment);
    if (!link.board)
      return this.warn(() =>
        this.core.say("page.bad-link", fromFragment(this.core, fragment).error),
      );
    if (link.board === this.opening.board && this.opening.report && !link.mistakes)
      return this.showReportedHunts(isNewEntry);
    this.boards.adopt(link.board);
    this.choose(link.mistakes);
    this.go({ mode: link.mistakes ? "compare" : "watch" }, isNewEntry);
    this.bringHuntsIntoSight();
  }

  /** With their buttons, and as much as fits of what is above them. */
  bringHuntsIntoSight() {
    scrollTo(0, 0);
    for (const id of ["play", "hunts"]) byId(id).scrollIntoView({ block: "nearest" });
  }

  showReportedHunts(isNewEntry = true) {
    this.boards.visit(this.opening.board ?? EXAMPLE);
    this.choose(this.ownChoice);
    this.go({ mode: this.ownChoice ? "compare" : "watch" }, isNewEntry);
    this.bringHuntsIntoSight();
  }

  /** Undefined returns to the user's own. @param {string | undefined} board */
  visit(board) {
    this.boards.visit(board);
    this.go({});
    byId("hunts").scrollIntoView({ block: "nearest" });
  }

  /** Makes it the user's board, and brings the result into sight. @param {string} text */
  takeBoard(text) {
    const { board, error } = this.core.read(text);
    const mode = error ? "edit" : this.mode === "steps" ? "watch" : this.mode;
    if (this.mode !== "check" && mode !== this.mode) this.go({ mode });
    this.boardText.take(text);
    const result = !board ? "text-error" : this.mode === "check" ? "board-text" : "hunts";
    byId(result).scrollIntoView({ block: "nearest" });
  }

  /** @param {string} value */
  choose(value) {
    if (![...this.choice.options].some((option) => option.value === value))
      this.choice.append(new Option(this.titleOf(value), value));
    this.choice.value = value;
  }

  /** Shows the page as it now is, and records that. @param {{mode?: string}} change */
  go({ mode = this.mode }, isNewEntry = true) {
    this.mode = mode;
    // Beside a report, a mistake that we picked would pass for the learner's own.
    if (mode === "compare" && this.choice.value === this.ourPick && !this.opening.report) {
      const shows = (/** @type {string} */ id) =>
        id && this.core.compare(this.board, id).changesAnswer;
      this.choice.value = this.ourPick = [this.ourPick, ...this.core.mistakes].find(shows) ?? "";
    }
    this.warning = undefined;
    this.show();
    (isNewEntry ? pushView : replaceView)(this.view);
  }

  show() {
    const { core, mode: wanted } = this;
    const { board, report } = this.opening;
    if (wanted === "steps" && !report?.timeline) this.mode = this.home ?? "watch";
    const mode = (document.body.dataset.mode = this.mode);
    for (const button of byId("modes").querySelectorAll("button"))
      button.setAttribute("aria-pressed", String(button.value === mode));
    byId("mode-steps").hidden = !report?.timeline;
    byId("to-steps").hidden = !report?.timeline || mode === "steps";
    byId("to-mine").hidden = !this.boards.isAwayFromMine;
    byId("copy-board").hidden = !board;
    const showsHunts = mode !== "check" && mode !== "steps";
    byId("to-hunts").hidden = !board || (showsHunts && this.shownReport !== undefined);
    const key = showsHunts ? "page.back" : this.ownChoice ? "page.see-hunts" : "page.see-board";
    setText(byId("to-hunts"), core.say(key));
    this.reportView.show(this.opening);
    this.stepper.load(report);
    this.editor.show();
    this.boardText.show();
    // The other modes show that beside the text.
    const isBroken = (mode === "watch" || mode === "compare") && this.boardText.isBroken;
    setMessage(
      "alert",
      this.warning?.() ?? (isBroken ? core.say("page.broken-text", this.boardText.error) : ""),
    );
    this.showHunts();
  }

  showHunts() {
    const { core, hunts, choice, shownReport: report } = this;
    const [, ownOption] = choice.options;
    ownOption.hidden = ownOption.disabled = !report?.hunt;
    if (ownOption.hidden && choice.value === OWN_RUN) choice.value = "";
    const own = this.mode === "compare" && choice.value === OWN_RUN ? report : undefined;
    const isNamed = report !== undefined && this.mistakes === this.opening.mistakes?.join(",");
    const title = own ? "compare.own" : isNamed ? "compare.yours" : "compare.wrong";
    hunts.load(this.board, this.mistakes, core.say(title), own);
    setText(byId("answer"), this.boardText.isBroken ? "?" : String(hunts.answer));
    byId("example").hidden = !this.mistakes;
    const about = hunts.comparison?.about ?? [core.say("page.choose-help")];
    byId("about-mistake").replaceChildren(...about.map((line) => make("p", line)));
    byId("to-difference").toggleAttribute("disabled", hunts.player.halt < 0);
  }

  /** @param {string} value of an option in the list of mistakes */
  titleOf(value) {
    if (!value || value === OWN_RUN) return this.core.say(value ? "compare.own" : "page.choose");
    return value
      .split(",")
      .map((name) => this.core.say(`title.${name.split(":")[0]}`))
      .join(" + ");
  }

  /** For a new language or theme. */
  relabel() {
    const { moves } = this.hunts.player;
    for (const option of this.choice.options) option.text = this.titleOf(option.value);
    this.hunts.legendSize = 0;
    this.editor.relabel(this.core.kinds(FIRST_SIZE));
    this.show();
    this.hunts.player.seek(Math.floor(moves));
    this.onRelabel();
  }

  /** @param {() => string} warning */
  warn(warning) {
    this.warning = warning;
    setMessage("alert", warning());
    byId("alert").scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text */
  async copy(text) {
    // There is no clipboard on a page served without TLS.
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setText(byId("toast"), this.core.say(copied ? "page.copied" : "page.not-copied"));
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => setText(byId("toast"), ""), copied ? 1500 : 5000);
  }
}
