// The page with its Check mode: the editor, its buttons, and the way from a check to its report.
import example from "../../examples/first_try.py";
import { Core } from "../core.js";
import { byId, find, setText } from "../dom.js";
import { recall, remember } from "../memory.js";
import { Page } from "../page.js";
import { hasAsset } from "./assets.js";
import { Code } from "./code.js";
import { guessLanguage, LANGUAGES } from "./languages.js";
import { Session } from "./session.js";

const MAX_SOURCE_BYTES = 1 << 20;

/** By the rule of decode_file in text/encoding.h. @param {Uint8Array} bytes */
function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" }[
    bytes.subarray(0, 2).join()
  ];
  const text = new TextDecoder(marked).decode(bytes);
  const wide = [...text].filter((character) => character > "\x7f");
  const isMostlyReplaced = 2 * wide.filter((each) => each === "\ufffd").length > wide.length;
  return !marked && isMostlyReplaced ? new TextDecoder("euc-kr").decode(bytes) : text;
}

class Desk {
  session = new Session();
  /** The file that the code came from, if it did. */
  name = recall("name") ?? "";
  /** What is said under the editor: a key and its value. @type {[string, string | number]} */
  status = ["", ""];
  isBusy = false;
  checks = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.language = find("#language", HTMLSelectElement);
    this.language.append(
      ...Object.entries(LANGUAGES)
        .reverse()
        .map(([id, { title }]) => new Option(title, id)),
    );
    this.language.value = recall("language") ?? "python";
    this.language.onchange = () => this.setLanguage(this.language.value);
    this.code = new Code(byId("code"), recall("code") ?? "", {
      changed: (pasted) => this.changed(pasted),
      submitted: () => this.check(),
    });
    const file = find("#file", HTMLInputElement);
    file.onchange = () => this.open(file.files?.[0]).then(() => (file.value = ""));
    byId("open").onclick = () => file.click();
    byId("try").onclick = () => this.take(example.slice(example.indexOf("\n") + 1), "first_try.py");
    byId("run").onclick = () => this.check();
    byId("cancel").onclick = () => this.session.cancel();
    byId("mode-check").hidden = false;
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.open(event.dataTransfer.files[0]);
    });
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (page.mode !== "check" || event.defaultPrevented || !text) return;
      this.code.text = text;
      this.changed(true);
    });
    (page.onRelabel = () => this.setLanguage(this.language.value))();
  }

  /** @param {string} id */
  setLanguage(id) {
    const { core } = this.page;
    remember("language", (this.language.value = id));
    this.code.configure(
      LANGUAGES[id].syntax(),
      core.say("page.code"),
      core.say("page.placeholder"),
    );
    if (!this.canRun) this.say("page.needs-download", LANGUAGES[id].title);
    else if (this.status[0] === "page.needs-download") this.say("");
    else this.say(...this.status);
  }

  get canRun() {
    return hasAsset(`${LANGUAGES[this.language.value].engine}.js`);
  }

  /** @param {boolean} pasted */
  changed(pasted) {
    const { text } = this.code;
    remember("code", text);
    // The editor cannot be changed while it reports a change.
    if (pasted) queueMicrotask(() => this.setLanguage(guessLanguage(text) ?? this.language.value));
    if (pasted) remember("name", (this.name = ""));
    byId("report").dataset.stale = "true";
    if (this.page.opening.report && !this.isBusy) this.say("page.stale");
  }

  /** @param {string} key @param {string | number} [value] @param {number} [fraction] */
  say(key, value = "", fraction) {
    this.status = [key, value];
    const text = this.page.core.say(key, value);
    setText(byId("status"), key.startsWith("stage.") ? `${text} ${value}` : text);
    byId("status").setAttribute("aria-live", this.isBusy ? "off" : "polite");
    byId("download").hidden =
      key !== "page.needs-download" || !byId("download").hasAttribute("href");
    if (fraction === undefined) byId("progress").removeAttribute("value");
    else byId("progress").setAttribute("value", String(fraction));
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (!file) return;
    this.page.setMode("check");
    if (file.size > MAX_SOURCE_BYTES) return this.say("page.too-large");
    this.take(decode(new Uint8Array(await file.arrayBuffer())), file.name);
  }

  /** @param {string} text @param {string} name */
  take(text, name) {
    this.code.text = text;
    remember("name", (this.name = name));
    this.setLanguage(guessLanguage(text, name) ?? this.language.value);
    this.check();
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.isBusy = isBusy;
    byId("cancel").hidden = byId("progress").hidden = !isBusy;
    byId("run").hidden = isBusy;
  }

  async check() {
    const { page, code } = this;
    const [language, source] = [this.language.value, code.text];
    const { title, extensions } = LANGUAGES[language];
    if (this.isBusy) this.session.cancel();
    const turn = ++this.checks;
    this.setBusy(false);
    page.opening = {};
    page.load();
    if (!this.canRun) return this.say("page.needs-download", title);
    if (!source.trim()) return this.say("page.no-code");
    if (source.length > MAX_SOURCE_BYTES) return this.say("page.too-large");

    this.setBusy(true);
    let nextTold = 0;
    try {
      page.opening = await this.session.check(
        language,
        this.name || `main${extensions[0]}`,
        source,
        (key, value, fraction) => {
          if (
            turn !== this.checks ||
            !this.isBusy ||
            (key === this.status[0] && performance.now() < nextTold)
          )
            return;
          nextTold = performance.now() + 80;
          this.say(key, value, fraction);
        },
      );
      this.setBusy(false);
      this.showResult(code.text !== source);
    } catch (error) {
      if (turn !== this.checks) return;
      this.setBusy(false);
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      this.say(cancelled ? "page.cancelled" : "page.failed", String(error));
    }
  }

  /** @param {boolean} isStale */
  showResult(isStale) {
    const { page } = this;
    if (page.mode === "check" && page.opening.board)
      page.editor.change(page.opening.board, { settles: false });
    page.select(page.ownChoice);
    page.load();
    byId("report").dataset.stale = String(isStale);
    this.say(isStale ? "page.stale" : "");
    if (!isStale) this.code.blame(page.opening.report?.line ?? 0);
    // After the editor has scrolled, as on a phone the report lies below it.
    requestAnimationFrame(() =>
      find("#report h2", HTMLElement).scrollIntoView({ block: "nearest" }),
    );
  }
}

Core.load().then((core) => new Desk(new Page(core, "check")));
