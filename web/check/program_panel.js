// The editor with its language, its file and the earlier programs.
import example from "../../examples/first_try.py";
import { byId, find, make, setText } from "../dom.js";
import { Code } from "./code.js";
import { guessLanguage, LANGUAGES } from "./languages.js";
import { Programs } from "./programs.js";

/** @import {Program} from "./programs.js" */

export class ProgramPanel {
  programs = new Programs();
  select = find("#language", HTMLSelectElement);
  /** The user has chosen the language since the program was last replaced. */
  isChosen = false;

  /**
   * @param {import("../page.js").Page} page
   * @param {{changed(): void, submitted(): void, opened(): void}} on `opened` comes with another file
   */
  constructor(page, on) {
    this.page = page;
    this.on = on;
    const languages = Object.entries(LANGUAGES).reverse();
    this.select.append(...languages.map(([id, { title }]) => new Option(title, id)));
    this.select.onchange = () => {
      this.isChosen = true;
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
    // A guess that was wrong for the last program, and overruled, would be so again.
    const keepsLanguage = isChosen || !guess || guess === guessLanguage(current.code);
    if (known) programs.open(known);
    else programs.start({ code, name: "", language: keepsLanguage ? current.language : guess });
    this.isChosen &&= code.trim() === "";
    queueMicrotask(() => this.changed()); // The editor cannot be changed while it reports a change.
  }

  /** False if it is no program. One from a file is checked at once. @param {string} text @param {string} [name] */
  take(text, name) {
    const language = guessLanguage(text, name);
    if (!language) return false;
    if (this.page.mode !== "check") this.page.go({ mode: "check" });
    this.code.text = text;
    if (name === undefined) return (this.replaced(this.code.text), true);
    if (name !== this.current.name) this.on.opened();
    this.programs.start({ code: this.code.text, name, language });
    this.isChosen = false;
    this.changed();
    this.on.submitted();
    return true;
  }

  changed(isWhole = true) {
    if (isWhole) this.show();
    else this.listEarlier();
    this.on.changed();
    if (!this.programs.isSaved) this.page.warn(this.page.core.say("page.not-saved"));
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
    byId("earlier").hidden = earlier.length === 0;
    setText(
      find("#earlier summary", HTMLElement),
      this.page.core.say("page.earlier", earlier.length),
    );
    find("#earlier ul", HTMLElement).replaceChildren(
      ...earlier.map((program) => this.rowOf(program)),
    );
  }

  /** @param {Program} program */
  rowOf(program) {
    const { core } = this.page;
    const time = new Date(program.time).toLocaleString(core.locale, {
      dateStyle: "short",
      timeStyle: "short",
    });
    const start = program.name || program.code.trim().split("\n")[0].slice(0, 30);
    const title = `${start} · ${LANGUAGES[program.language].title} · ${time}`;
    const [open, remove] = [make("button", title), make("button", core.say("page.forget"))];
    open.onclick = () => {
      this.programs.open(program);
      this.code.text = program.code;
      this.changed();
    };
    remove.onclick = () => {
      if (confirm(core.say("page.confirm-forget", title))) this.programs.remove(program);
      this.listEarlier();
    };
    const row = Object.assign(make("li"), { className: "row" });
    row.append(open, remove);
    return row;
  }
}
