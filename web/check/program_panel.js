// The editor with its language, its file and the earlier programs.
import example from "../../examples/first_try.py";
import { byId, find, make, setText } from "../dom.js";
import { Code } from "./code.js";
import { guessLanguage, LANGUAGES } from "./languages.js";
import { codeInNotebook } from "./notebook.js";
import { areVersions, linesIn, Programs } from "./programs.js";

/** @import {Program} from "./programs.js" */

/** In characters. No more than this is no program, and is not kept when it is replaced. */
const LONGEST_SCRAP = 2;

export class ProgramPanel {
  programs = new Programs();
  select = find("#language", HTMLSelectElement);
  /** The user has chosen a language for what they are about to paste. */
  isChosen = false;

  /**
   * @param {import("../page.js").Page} page
   * @param {{changed(): void, submitted(): void, chosenAsOther(code: string): void}} on
   */
  constructor(page, on) {
    this.page = page;
    this.on = on;
    const languages = Object.entries(LANGUAGES).reverse();
    this.select.append(...languages.map(([id, { title }]) => new Option(title, id)));
    this.select.onchange = () => {
      this.isChosen = this.current.code.trim() === "";
      this.programs.update({ language: this.select.value });
      this.changed();
    };
    this.code = new Code(byId("code"), this.current.code, {
      edited: (code) => (this.programs.update({ code }), this.changed(false)),
      replaced: (code) => this.replaced(code),
      submitted: on.submitted,
    });
    const file = find("#file", HTMLInputElement);
    file.onchange = async () => {
      if (file.files?.length) await page.intake.open(file.files[0]);
      file.value = "";
    };
    byId("open").onclick = () => file.click();
    byId("try").onclick = () => this.take(example.slice(example.indexOf("\n") + 1), "first_try.py");
    page.intake.takeProgram = (text, name) => this.take(text, name);
    page.intake.suitsEditor = (text) => guessLanguage(text) !== undefined || this.code.hasOnlyCaret;
    addEventListener("storage", () => this.listEarlier());
  }

  get current() {
    return this.programs.current;
  }

  /** All of the code has given way to other code, as by a paste or its undo. @param {string} code */
  replaced(code) {
    const { programs, current, isChosen } = this;
    const known = isChosen ? undefined : programs.withCode(code);
    const guess = guessLanguage(code);
    const keepsLanguage = isChosen || !guess || areVersions(code, current.code);
    // One syllable of Hangul is replaced at each key.
    if (current.code.trim().length <= LONGEST_SCRAP) programs.remove(current);
    if (known) programs.open(known);
    else programs.start({ code, name: "", language: keepsLanguage ? current.language : guess });
    this.isChosen &&= code.trim() === "";
    queueMicrotask(() => this.changed()); // The editor cannot be changed while it reports a change.
  }

  /** False if it is no program. One from a file is checked at once. @param {string} saved @param {string} [name] */
  take(saved, name) {
    const text = name?.toLowerCase().endsWith(".ipynb") ? codeInNotebook(saved) : saved;
    const language = guessLanguage(text, name);
    if (!language || (saved && !text)) return false;
    if (this.page.mode !== "check") this.page.go({ mode: "check" });
    this.code.text = text;
    if (name === undefined) return (this.replaced(this.code.text), true);
    this.programs.start({ code: this.code.text, name: name.replace(/\.ipynb$/i, ".py"), language });
    this.isChosen = false;
    this.changed();
    this.on.submitted();
    return true;
  }

  changed(isWhole = true) {
    if (isWhole) this.show();
    else this.listEarlier();
    this.on.changed();
    if (!this.programs.isSaved) this.page.warn(() => this.page.core.say("page.not-saved"));
  }

  show() {
    const { core } = this.page;
    const { language } = this.current;
    this.select.value = language;
    this.code.configure(
      LANGUAGES[language].syntax(),
      core.say("page.code"),
      core.say("page.placeholder"),
    );
    this.listEarlier();
  }

  listEarlier() {
    const earlier = this.programs.all().filter(({ key }) => key !== this.current.key);
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const line of [this.current, ...earlier].flatMap(({ code }) => [
      ...new Set(linesIn(code)),
    ]))
      counts.set(line, (counts.get(line) ?? 0) + 1);
    byId("earlier").hidden = earlier.length === 0;
    setText(
      find("#earlier summary", HTMLElement),
      this.page.core.say("page.earlier", earlier.length),
    );
    find("#earlier ul", HTMLElement).replaceChildren(
      ...earlier.map((program) => this.rowOf(program, counts)),
    );
  }

  /** With the line that the fewest others have. @param {Program} program @param {Map<string, number>} counts of programs, by line */
  rowOf(program, counts) {
    const { core } = this.page;
    const time = new Date(program.time).toLocaleString(core.locale, {
      dateStyle: "short",
      timeStyle: "medium",
    });
    const lines = linesIn(program.code);
    const [rarest = ""] = [...lines].sort((a, b) => Number(counts.get(a)) - Number(counts.get(b)));
    const facts = [
      program.name,
      LANGUAGES[program.language].title,
      core.say("page.lines", lines.length),
      time,
    ];
    const title = facts.filter(Boolean).join(" · ");
    const [open, remove] = [make("button", title), make("button", core.say("page.forget"))];
    open.append(make("code", rarest.slice(0, 80)));
    open.onclick = () => {
      this.programs.open(program);
      this.code.text = program.code;
      this.changed();
    };
    remove.onclick = () => {
      if (confirm(core.say("page.confirm-forget", title))) this.programs.remove(program);
      this.listEarlier();
    };
    const against = make("button", core.say("page.check-against"));
    against.hidden = program.language !== this.current.language;
    against.onclick = () => this.on.chosenAsOther(program.code);
    const row = Object.assign(make("li"), { className: "row" });
    row.append(open, against, remove);
    return row;
  }
}
