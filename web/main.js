// Joins the parts of the page, and keeps its mode, language, theme and link.
import { Core } from "./core.js";
import { byId, find, make, setLabel, setMessage, setText, takesKeys } from "./dom.js";
import { Editor } from "./editor.js";
import { fromFragment, showLink } from "./link.js";
import { showSource } from "./own.js";
import { drawIcon, forgetTheme } from "./sprites.js";
import { FIRST_SHARK, Stage } from "./stage.js";

/** @typedef {{verdict: string, lines: string[], outcome: string, remarks: string[]}} Told */
/** @typedef {{board: string, mistakes?: string[], tongue?: string, report?: {file: string, en: Told, ko: Told, run?: import("./own.js").OwnRun}}} Opening */

/** What the command put in the page. @type {Opening} */
const opening = JSON.parse(byId("opening").textContent ?? "");
const openingMistakes = opening.mistakes?.join(",") ?? "";
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

class Page {
  mode = "watch";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  toastTimer;

  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    core.tongue = opening.tongue === "ko" || navigator.language.startsWith("ko") ? "ko" : "en";
    this.mistake = find("#mistake", HTMLSelectElement);
    this.mistake.append(...core.mistakes.map((id) => new Option(id, id)));
    /** Stands for the learner's own run, on the board that it was watched on. */
    this.ownOption = new Option("", "");
    /** @type {Stage} */
    this.stage = new Stage(core, () =>
      this.mode === "edit"
        ? {
            caption: this.editor.describe(),
            cursor: this.editor.showsCursor ? this.editor.cursor : undefined,
          }
        : undefined,
    );
    this.editor = new Editor(core, this.stage.seas[0], opening.board, {
      changed: () => this.load(),
      settled: () => this.keepLink(),
      redraw: () => this.stage.draw(),
    });
    this.listen();
    this.setTheme(darkSystem.matches);
    this.open(opening.board, openingMistakes);
    if (opening.report?.run?.meals) {
      this.mistake.value = "";
      this.setMode("compare");
    }
    this.followLink();
  }

  get mistakes() {
    return this.mode === "compare" ? this.mistake.value : "";
  }

  listen() {
    const { core, editor, stage } = this;
    const compared = () => {
      this.load();
      this.keepLink();
    };
    for (const button of byId("modes").querySelectorAll("button")) {
      button.onclick = () => {
        this.setMode(button.value);
        if (location.hash && byId("alert").hidden) this.keepLink();
      };
    }
    this.mistake.onchange = compared;
    byId("example").onclick = () =>
      editor.change(core.ask("example", this.mistake.value.split(",")[0]));
    byId("to-parting").onclick = () => stage.player.seek(stage.player.halt, true);
    byId("copy").onclick = () => this.copy(core.ask("text", editor.board));
    byId("share").onclick = () => this.copy(this.keepLink());
    byId("theme").onclick = () => this.setTheme(document.documentElement.dataset.theme !== "dark");
    darkSystem.onchange = () => this.setTheme(darkSystem.matches);
    byId("tongue").onclick = () => {
      const { moves } = stage.player;
      core.tongue = core.tongue === "ko" ? "en" : "ko";
      this.relabel();
      this.load();
      stage.player.seek(Math.floor(moves));
    };
    addEventListener("hashchange", () => this.followLink());
    addEventListener("keydown", (event) => {
      if (this.mode === "edit") editor.press(event);
      else if (!event.ctrlKey && !event.metaKey && !event.altKey) stage.player.press(event);
    });
    addEventListener("paste", (event) => {
      if (takesKeys(event.target)) return;
      editor.text.value = event.clipboardData?.getData("text") ?? "";
      if (!editor.readText()) this.setMode("edit");
    });
  }

  /** @param {string} board @param {string} mistakes */
  open(board, mistakes) {
    if (mistakes) {
      if (![...this.mistake.options].some((option) => option.value === mistakes))
        this.mistake.prepend(new Option(mistakes.replaceAll(",", " + "), mistakes));
      this.mistake.value = mistakes;
    }
    this.setMode(mistakes ? "compare" : "watch");
    this.editor.change(board);
  }

  /** A link that cannot be read stays in the address bar, and the board stays as it is. */
  followLink() {
    if (!location.hash) return;
    const link = fromFragment(this.core, location.hash);
    setMessage("alert", "error" in link ? this.core.say("page.bad-link", link.error) : "");
    if ("board" in link) this.open(link.board, link.mistakes);
  }

  keepLink() {
    setMessage("alert", "");
    return showLink(this.editor.board, this.mistakes);
  }

  /** @param {string} mode */
  setMode(mode) {
    document.body.dataset.mode = this.mode = mode;
    for (const button of byId("modes").querySelectorAll("button"))
      button.setAttribute("aria-pressed", String(button.value === mode));
    this.load();
  }

  load() {
    const { core, editor, stage } = this;
    const report =
      editor.board === opening.board && this.mode !== "edit" ? opening.report : undefined;
    if (!report?.run?.meals) this.ownOption.remove();
    else if (!this.ownOption.isConnected) this.offerOwnRun();
    const own = this.mode === "compare" && !this.mistakes ? report : undefined;
    const theirs = report !== undefined && this.mistakes === openingMistakes;
    const title = own ? "compare.own" : theirs ? "compare.yours" : "compare.wrong";
    showSource(report?.run);
    stage.load(
      editor.board,
      this.mistakes,
      core.say(title),
      own?.run && { ...own.run, ...own[core.tongue] },
    );
    byId("example").hidden = own !== undefined;
    byId("about-mistake").replaceChildren(
      ...(theirs && !own ? [] : (stage.comparison?.about ?? [])).map((line) => make("p", line)),
    );
    byId("to-parting").toggleAttribute("disabled", stage.player.halt < 0);
    byId("report").hidden = !report;
    if (!report) return;
    setText(find("#report h2", HTMLElement), `${report[core.tongue].verdict} · ${report.file}`);
    const { remarks, lines } = report[core.tongue];
    byId("remarks").replaceChildren(...remarks.map((line) => make("p", line)));
    byId("summary").replaceChildren(...lines.map((line) => make("p", line)));
  }

  offerOwnRun() {
    const chosen = this.mistake.value;
    this.mistake.prepend(this.ownOption);
    this.mistake.value = chosen;
  }

  /** @param {boolean} dark */
  setTheme(dark) {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    forgetTheme();
    this.relabel();
    this.stage.draw();
  }

  relabel() {
    const { core } = this;
    document.documentElement.lang = core.tongue;
    document.title = `${core.say("page.title")} · babyshark`;
    for (const element of document.querySelectorAll("[data-say], [data-label]")) {
      if (!(element instanceof HTMLElement)) continue;
      if (element.dataset.say) setText(element, core.say(element.dataset.say));
      if (element.dataset.label) setLabel(element, core.say(element.dataset.label));
    }
    this.ownOption.text = core.say("compare.own");
    const kinds = core.ask("kinds", FIRST_SHARK.size);
    byId("legend")
      .querySelectorAll("canvas")
      .forEach((canvas, i) => drawIcon(canvas, i + 1, kinds[i + 1]));
    this.editor.relabel(kinds);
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

Core.load().then((core) => new Page(core));
