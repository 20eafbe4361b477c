// Joins the parts of the page, and keeps its mode, its report and its link.
import { byId, find, make, setMessage, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { fragmentIn, fromFragment, showLink } from "./link.js";
import { recall, remember } from "./memory.js";
import { showSource } from "./own.js";
import { keepSettings } from "./settings.js";
import { FIRST_SHARK, Stage } from "./stage.js";

/** @import {Core} from "./core.js" */
/** @typedef {{verdict: string, html: string, outcome: string, remarks: string[]}} Told */
/** @typedef {{file: string, accepted: boolean, line: number, en: Told, ko: Told, run?: import("./own.js").OwnRun}} Report */
/** What the command put in the page, or a check gave: see page_json() in view/json.cpp. */
/** @typedef {{board?: string | null, mistakes?: string[], tongue?: string, report?: Report}} Opening */

const EXAMPLE = "2003010/0413032/1030400/0209101/0340033/5010240/0102061";
const OWN_RUN = "own";

export class Page {
  mode = "watch";
  /** @type {Opening} */
  opening = JSON.parse(byId("opening").textContent ?? "");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  toastTimer;
  /** For whoever else has text to keep in the page's language. */
  onRelabel = () => {};

  /** @param {Core} core @param {string} [home] the mode that it opens in, without a link */
  constructor(core, home) {
    this.core = core;
    this.home = home;
    keepSettings(core, this.opening.tongue === "ko", () => this.relabel());
    this.mistake = find("#mistake", HTMLSelectElement);
    this.mistake.append(...["", OWN_RUN, ...core.mistakes].map((value) => new Option("", value)));
    /** @type {Stage} */
    this.stage = new Stage(core, () => {
      if (this.mode !== "edit") return undefined;
      const { editor } = this;
      return { caption: editor.describe(), cursor: editor.showsCursor ? editor.cursor : undefined };
    });
    this.editor = new Editor(core, this.stage.seas[0], this.opening.board ?? EXAMPLE, {
      changed: () => this.load(),
      settled: () => this.keepLink(),
      redraw: () => {
        setText(byId("answer"), this.editor.isBroken ? "?" : String(this.stage.answer));
        this.stage.draw();
      },
    });
    const reloaded = performance
      .getEntriesByType("navigation")
      .some((entry) => Reflect.get(entry, "type") === "reload");
    const lastMode = reloaded ? recall("mode", "sessionStorage") : undefined;
    this.listen();
    this.followLink();
    if (lastMode) this.setMode(lastMode);
    this.relabel();
  }

  /** Those being simulated. */
  get mistakes() {
    return this.mode === "compare" && this.mistake.value !== OWN_RUN ? this.mistake.value : "";
  }

  get isOnOwnBoard() {
    return this.opening.report !== undefined && this.editor.board === this.opening.board;
  }

  listen() {
    const { core, editor, stage } = this;
    for (const button of byId("modes").querySelectorAll("button")) {
      button.onclick = () => {
        this.setMode(button.value);
        if (location.hash && byId("alert").hidden) this.keepLink();
      };
    }
    this.mistake.onchange = () => {
      this.load();
      this.keepLink();
    };
    byId("example").onclick = () => editor.change(core.ask("example", this.mistakes.split(",")[0]));
    byId("to-parting").onclick = () => stage.player.seek(stage.player.halt, true);
    byId("to-hunts").onclick = () => {
      this.showOpening();
      this.keepLink();
      scrollTo(0, 0);
    };
    byId("copy-board").onclick = () => this.copy(core.ask("text", this.opening.board ?? EXAMPLE));
    byId("copy").onclick = () => this.copy(core.ask("text", editor.board));
    byId("share").onclick = () => this.copy(this.keepLink());
    addEventListener("hashchange", () => this.followLink());
    addEventListener("paste", (event) => this.mode !== "check" && this.paste(event));
    addEventListener("keydown", (event) => {
      const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (this.mode === "edit") editor.press(event);
      else if (this.mode !== "check" && plain) stage.player.press(event);
    });

    // Whoever points at a control wants the next key to go to the board. Whoever tabs does not.
    let pointing = false;
    addEventListener("pointerdown", () => (pointing = true));
    addEventListener("keydown", () => (pointing = false), true);
    for (const [type, controls] of [
      ["click", "button, summary, [type=checkbox]"],
      ["change", "select, input"],
    ]) {
      addEventListener(type, ({ target }) => {
        if (
          pointing &&
          this.mode !== "check" &&
          target instanceof Element &&
          target.closest(controls)
        )
          byId("sea").focus({ preventScroll: true });
      });
    }
  }

  /** A whole board or a link takes the place of the old one, wherever it is pasted. @param {ClipboardEvent} event */
  paste(event) {
    const { core, editor } = this;
    const text = event.clipboardData?.getData("text") ?? "";
    const fragment = fragmentIn(text);
    const isPiece = !fragment && !core.read(text).board && !text.trim().includes("\n");
    if (isPiece && (event.target === editor.text || event.target === editor.size)) return;
    event.preventDefault();
    if (fragment) return this.openLink(fragment);
    if (event.target === editor.size) byId("sea").focus();
    if (core.read(text).error) this.setMode("edit");
    editor.text.value = text;
    editor.readText();
  }

  /** @param {string} value */
  select(value) {
    if (![...this.mistake.options].some((option) => option.value === value))
      this.mistake.append(new Option(this.titleOf(value), value));
    this.mistake.value = value;
  }

  /** The learner's own run if it was seen, or else their named mistakes. */
  get ownChoice() {
    return this.opening.report?.run?.meals ? OWN_RUN : (this.opening.mistakes ?? []).join(",");
  }

  /** @param {string} board @param {string} mistakes */
  open(board, mistakes) {
    this.editor.change(board);
    this.select(mistakes);
    this.setMode(mistakes ? "compare" : "watch");
  }

  showOpening() {
    this.open(this.opening.board ?? EXAMPLE, this.ownChoice);
  }

  followLink() {
    const fragment = location.hash;
    if (!fragment || this.stage.board === "") {
      this.editor.change(this.opening.board ?? EXAMPLE, { settles: false }); // It writes no link.
      this.showOpening();
      if (this.home) this.setMode(this.home);
    }
    if (fragment) this.openLink(fragment);
    else setMessage("alert", "");
  }

  /** One that cannot be read stays in the address bar, and the board stays as it is. @param {string} fragment */
  openLink(fragment) {
    const link = fromFragment(this.core, fragment);
    if ("error" in link) return setMessage("alert", this.core.say("page.bad-link", link.error));
    const isOwn = link.board === this.opening.board && this.opening.report && !link.mistakes;
    if (isOwn) this.showOpening();
    else this.open(link.board, link.mistakes);
    this.keepLink();
  }

  keepLink() {
    setMessage("alert", "");
    return showLink(this.editor.board, this.mistakes);
  }

  /** @param {string} mode */
  setMode(mode) {
    document.body.dataset.mode = this.mode = mode;
    remember("mode", mode, "sessionStorage");
    for (const button of byId("modes").querySelectorAll("button"))
      button.setAttribute("aria-pressed", String(button.value === mode));
    // Beside a report, a mistake that we picked would pass for the learner's own.
    if (mode === "compare" && !this.mistake.value && !this.isOnOwnBoard) {
      const parts = (/** @type {string} */ id) =>
        this.core.hunt(this.editor.board, id).mistaken?.meal;
      this.mistake.value = this.core.mistakes.find(parts) ?? "";
    }
    this.load();
  }

  load() {
    const { core, editor, stage, mistake } = this;
    const report = this.isOnOwnBoard ? this.opening.report : undefined;
    const [, ownOption] = mistake.options;
    ownOption.hidden = ownOption.disabled = !report?.run?.meals;
    if (ownOption.hidden && mistake.value === OWN_RUN) mistake.value = "";
    const own = this.mode === "compare" && mistake.value === OWN_RUN ? report : undefined;
    const theirs = report !== undefined && this.mistakes === this.opening.mistakes?.join(",");
    const title = own ? "compare.own" : theirs ? "compare.yours" : "compare.wrong";
    showSource(report?.run);
    stage.load(
      editor.board,
      this.mistakes,
      core.say(title),
      own?.run && { ...own.run, ...own[core.tongue] },
    );
    setText(byId("answer"), editor.isBroken ? "?" : String(stage.answer));
    byId("example").hidden = !this.mistakes;
    const about = stage.comparison?.about ?? [core.say("page.choose-help")];
    byId("about-mistake").replaceChildren(...about.map((line) => make("p", line)));
    byId("to-parting").toggleAttribute("disabled", stage.player.halt < 0);
    this.showReport();
  }

  showReport() {
    const { core } = this;
    const { board, report } = this.opening;
    byId("report").hidden = !report;
    if (!report) return;
    const told = report[core.tongue];
    byId("report").dataset.accepted = String(report.accepted);
    setText(find("#report h2", HTMLElement), `${told.verdict} · ${report.file}`);
    byId("summary").innerHTML = told.html;
    byId("report-actions").hidden = !board;
    byId("to-hunts").hidden = this.mode !== "check" && this.isOnOwnBoard;
    setText(
      byId("to-hunts"),
      core.say(
        this.mode !== "check" ? "page.back" : this.ownChoice ? "page.see-hunts" : "page.see-board",
      ),
    );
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
    const { moves } = this.stage.player;
    for (const option of this.mistake.options) option.text = this.titleOf(option.value);
    this.stage.legendSize = 0;
    this.editor.relabel(this.core.ask("kinds", FIRST_SHARK.size, ""));
    this.load();
    this.stage.player.seek(Math.floor(moves));
    this.onRelabel();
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
